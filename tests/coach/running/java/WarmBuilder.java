import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;

/** Runs a jar's main class over and over. Its classes are loaded afresh, but javac stays warm. */
class WarmBuilder {
    public static void main(String[] args) throws Exception {
        URL[] jar = {Path.of(args[0]).toUri().toURL()};
        while (true) {
            try (URLClassLoader loader = new URLClassLoader(jar)) {
                loader.loadClass(args[1]).getMethod("main", String[].class)
                        .invoke(null, (Object) new String[0]);
            }
        }
    }
}
