"""Tracks a student's progress through a chapter: the page, the run, and their replies."""

import re

from game.coach.course.questions import Question, Reply
from game.coach.course.slides import Slide
from game.replay.playhead import Playhead
from game.window.panels.playback import Playback

_SLOWEST = 3  # moments a second
_LONGEST = 4  # seconds that a stretch of the run may take
_TRIES = 2
_BEFORE_QUESTION = re.compile(r"(?<=[.!]) (?=[^.!]*\?$)")  # it gets a line of its own


class Slideshow:
    def __init__(self, slides: list[Slide], number: int = 0, has_scored: bool = False) -> None:
        self.slides, self.number = slides, min(number, len(slides) - 1)
        self.has_scored = has_scored  # some question was answered rightly at the first try
        self.turn(0)

    @property
    def slide(self) -> Slide:
        return self.slides[self.number]

    @property
    def has_arrived(self) -> bool:
        """Whether the search has played up to the step that the current page talks about."""
        return self.playhead.moment >= self.slide.stops

    @property
    def reply(self) -> Reply | None:
        return self.replies[-1] if self.replies else None

    @property
    def open_question(self) -> Question | None:
        """The page's question if the student can answer it now, and otherwise None."""
        is_open = self.has_arrived and not self.is_right and len(self.replies) < _TRIES
        return self.slide.question if is_open else None

    @property
    def is_right(self) -> bool:
        return self.slide.question is not None and self.reply == self.slide.question.right

    @property
    def owes_answer(self) -> bool:
        """Whether the student has used up their tries, and the answer is still to be shown."""
        is_still = not self.playback.playing and self.playhead.moment < self.slide.ends
        return len(self.replies) == _TRIES and is_still

    @property
    def is_over(self) -> bool:
        return self.number == len(self.slides) - 1 and self.has_arrived and not self.open_question

    @property
    def earns_tick(self) -> bool:
        has_questions = any(slide.question for slide in self.slides)
        return self.is_over and (self.has_scored or not has_questions)

    @property
    def words(self) -> str:
        """The card's text: the page, a hint after one miss, or the answer's explanation."""
        question, words = self.slide.question, _BEFORE_QUESTION.sub("\n", self.slide.words)
        if not self.has_arrived:
            return ""
        if not question or self.reply is None:
            return words
        if not self.open_question:
            return question.explain(self.reply)
        hint = question.why_not(self.reply)
        return "\n".join([hint, words.split("\n")[-1]]) if hint else words

    def turn(self, by: int) -> None:
        self.number += by
        self.replies: list[Reply] = []
        self.playhead = Playhead(self.slide.recording)
        self.playhead.seek(self.slide.begins)
        self._play_to(self.slide.stops)

    def skip(self) -> None:
        self.playback.jump(self.slide.stops)

    def answer(self, reply: Reply) -> None:
        self.replies.append(reply)
        if self.is_right:
            self.has_scored |= len(self.replies) == 1
            self.show_answer()

    def show_answer(self) -> None:
        self._play_to(self.slide.ends)

    def _play_to(self, moment: int) -> None:
        moments = moment - self.playhead.moment
        self.playback = Playback(self.playhead, max(_SLOWEST, round(moments / _LONGEST)))
        self.playback.stops = [moment]
        if moments:
            self.playback.play()
