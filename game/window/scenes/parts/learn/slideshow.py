"""How far the student has come in a chapter: the page, the run, and the reply to its question."""

import re

from game.coach.course.questions import Question, Reply
from game.coach.course.slides import Slide
from game.replay.playhead import Playhead
from game.window.panels.playback import Playback

_SLOWEST = 2  # moments a second
_LONGEST = 5  # seconds that a stretch of the run may take
_BEFORE_QUESTION = re.compile(r"(?<=[.!]) (?=[^.!]*\?$)")  # it gets a line of its own


class Slideshow:
    def __init__(self, slides: list[Slide]) -> None:
        self.slides, self.number = slides, 0
        self.turn(0)

    @property
    def slide(self) -> Slide:
        return self.slides[self.number]

    @property
    def open_question(self) -> Question | None:
        return self.slide.question if self.reply is None else None

    @property
    def waits(self) -> bool:
        """The run has come to the question, which can now be answered."""
        return self.open_question is not None and not self.playback.playing

    @property
    def is_right(self) -> bool:
        return self.slide.question is not None and self.reply == self.slide.question.right

    @property
    def owes_answer(self) -> bool:
        """After a wrong reply the run holds still, so that the explanation can be checked on it."""
        is_still = not self.playback.playing and self.playhead.moment < self.slide.ends
        return self.reply is not None and is_still

    @property
    def is_over(self) -> bool:
        return self.number == len(self.slides) - 1 and not self.open_question

    @property
    def words(self) -> str:
        if self.slide.question and self.reply is not None:
            return self.slide.question.explain(self.reply)
        return _BEFORE_QUESTION.sub("\n", self.slide.words)

    def turn(self, by: int) -> None:
        self.number += by
        self.reply: Reply | None = None
        self.playhead = Playhead(self.slide.recording)
        self.playhead.seek(self.slide.begins)
        self._play_to(self.slide.stops)

    def answer(self, reply: Reply) -> None:
        self.reply = reply
        if self.is_right:
            self.show_answer()

    def show_answer(self) -> None:
        self._play_to(self.slide.ends)

    def _play_to(self, moment: int) -> None:
        moments = moment - self.playhead.moment
        self.playback = Playback(self.playhead, max(_SLOWEST, round(moments / _LONGEST)))
        self.playback.stops = [moment]
        if moments:
            self.playback.play()
