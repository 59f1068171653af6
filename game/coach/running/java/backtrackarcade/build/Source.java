package backtrackarcade.build;

import java.net.URI;
import javax.tools.SimpleJavaFileObject;

/** The text of one of the student's files, as the compiler is given it. */
final class Source extends SimpleJavaFileObject {
    final int number;
    final String text;

    Source(int number, URI uri, String text) {
        super(uri, Kind.SOURCE);
        this.number = number;
        this.text = text;
    }

    Source withText(String newText) {
        return new Source(number, uri, newText);
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** As with `java File.java`, a file need not be named after its public class. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info"); // javac also asks if this is module-info or package-info
    }
}
