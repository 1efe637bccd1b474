// Calls the methods of a Java or Kotlin solution for its two parts.
// `advent init` wrote this; edit it freely.
//
// Usage: Launch.java FORM INPUT CLASS
//
// A parameter's type says what it is given. A String is the text, or with the FORM `path` its
// path. A List holds the lines, or with `numbers` the numbers. After `parsed-`, the input goes
// through a method such as `parse` first.
import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.regex.Pattern;
import java.util.stream.*;

public class Launch {
    // Names are compared in lower case and without underscores.
    static final String PART = "(solve|get|run|do|compute|calculate|answer|solution|day\\d+)?(for)?"
        + "((part|p|pt|star|task|puzzle|problem|solve|solution|answer|level)0?(%s)|(%s)(part|star)?)"
        + "(solution|answer|result)?";
    static final List<String> PARTS =
        List.of(String.format(PART, "1|one|a|i", "first|silver"), String.format(PART, "2|two|b|ii", "second|gold"));
    static final String BOTH = "solve|solution|run|result|answer";
    static final String PARSE = "(parse|read|load|prepare|preprocess|process)(the|puzzle)?(input|data|file|lines)?";

    static String form;
    static Path input;
    static final List<Class<?>> classes = new ArrayList<>();

    public static void main(String[] arguments) throws Throwable {
        form = arguments[0];
        input = Path.of(arguments[1]);
        // Kotlin puts the functions at the top of a file in a class that ends in Kt.
        for (String name : List.of(arguments[2], arguments[2] + "Kt")) {
            try {
                classes.add(Class.forName(name, false, ClassLoader.getSystemClassLoader()));
            } catch (ClassNotFoundException ignored) {
            }
        }
        try {
            if (find(PARTS.get(0)) != null || find(PARTS.get(1)) != null) {
                for (int part = 1; part <= 2; part++) report("Part " + part + ":", solve(PARTS.get(part - 1)));
            } else if (find(BOTH) != null) {
                Object answers = solve(BOTH);
                if (answers instanceof Object[]) answers = Arrays.asList((Object[]) answers);
                if (!(answers instanceof List)) report("", answers);
                else for (int part = 1; part <= 2; part++) report("Part " + part + ":", ((List<?>) answers).get(part - 1));
            } else {
                System.err.println("it has no function such as part1");
                System.exit(1);
            }
        } catch (InvocationTargetException failure) {
            throw failure.getCause();
        }
    }

    static void report(String label, Object answer) {
        if (answer != null) System.out.println(label + (answer.toString().contains("\n") ? "\n" : " ") + answer);
    }

    /** The class that has such a method, and the one of them with the fewest parameters. */
    static Map.Entry<Class<?>, Method> find(String pattern) {
        for (Class<?> owner : classes) {
            Optional<Method> method = Stream.concat(Stream.of(owner.getDeclaredMethods()), Stream.of(owner.getMethods()))
                .filter(it -> it.getName().toLowerCase().replace("_", "").matches(pattern) && !it.isBridge())
                .filter(it -> it.getParameterCount() <= 1)
                .min(Comparator.comparingInt(Method::getParameterCount));
            if (method.isPresent()) return Map.entry(owner, method.get());
        }
        return null;
    }

    /** Each part gets a fresh input and a fresh object, since the other may have changed its own. */
    static Object solve(String pattern) throws Exception {
        Map.Entry<Class<?>, Method> found = find(pattern);
        if (found == null) return null;
        Method method = found.getValue();
        method.setAccessible(true);
        Object object = Modifier.isStatic(method.getModifiers()) ? null : make(found.getKey());
        boolean isParsed = form.startsWith("parsed") && !pattern.equals(PARSE) && method.getParameterCount() == 1;
        return method.invoke(object, isParsed ? new Object[] {solve(PARSE)} : given(method));
    }

    static Object make(Class<?> owner) throws Exception {
        for (Field field : owner.getFields()) {
            if (field.getName().equals("INSTANCE")) return field.get(null);
        }
        Constructor<?> constructor = Stream.of(owner.getDeclaredConstructors())
            .filter(it -> it.getParameterCount() <= 1)
            .max(Comparator.comparingInt(Constructor::getParameterCount)).orElseThrow();
        constructor.setAccessible(true);
        return constructor.newInstance(given(constructor));
    }

    static Object[] given(Executable function) throws IOException {
        if (function.getParameterCount() == 0) return new Object[0];
        String text = Files.readString(input);
        Class<?> type = function.getParameterTypes()[0];
        List<?> list = !form.endsWith("numbers") ? text.lines().collect(Collectors.toList())
            : Pattern.compile("-?\\d+").matcher(text).results().map(it -> Integer.valueOf(it.group())).collect(Collectors.toList());
        Object[] choices = {
            form.endsWith("path") ? input.toString() : text, list, text.lines().toArray(String[]::new), text.lines(),
            input, input.toFile(), new Scanner(text), new BufferedReader(new StringReader(text)), Files.newInputStream(input),
        };
        return new Object[] {Stream.of(choices).filter(type::isInstance).findFirst().orElseThrow(
            () -> new IllegalArgumentException("there is no " + type.getSimpleName() + " to give to " + function.getName()))};
    }
}
