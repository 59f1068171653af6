package backtrackarcade.windows;

import java.io.*;
import java.lang.invoke.MethodType;
import java.lang.reflect.*;
import java.util.*;

/**
 * Writes a class that has every method of a library's class. Those that its base class lacks do
 * nothing, and return 0, false or null. The format is in chapter 4 of the JVM's specification.
 */
final class BlankClass {
    static final int TEXT = 1;
    private static final int CLASS = 7, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int MAGIC = 0xCAFEBABE, JAVA_8 = 52, ROOM_FOR_VALUES = 32;

    // The JVM's instructions.
    private static final int ACONST_NULL = 1, ICONST_0 = 3, LCONST_0 = 9, FCONST_0 = 11;
    private static final int DCONST_0 = 14, ILOAD = 21, ALOAD = 25, INVOKESPECIAL = 183;
    private static final int IRETURN = 172, LRETURN = 173, FRETURN = 174, DRETURN = 175;
    private static final int ARETURN = 176, RETURN = 177;

    private final Class<?> real, parent, base;
    private final ByteArrayOutputStream constants = new ByteArrayOutputStream();
    private final ByteArrayOutputStream methods = new ByteArrayOutputStream();
    private int constantCount, methodCount;

    /** Prepares a do-nothing copy of the class `real`. It will extend `parent`. */
    BlankClass(Class<?> real, Class<?> parent, Class<?> base) {
        this.real = real;
        this.parent = parent;
        this.base = base;
    }

    byte[] compile() throws IOException {
        addConstructors();
        Map<String, Method> missing = methodsOf(real);
        missing.keySet().removeAll(methodsOf(base).keySet());
        missing.keySet().removeAll(methodsOf(parent).keySet());
        for (Method method : missing.values()) {
            int modifiers = method.getModifiers() & Modifier.STATIC;
            addMethod(modifiers, method.getName(), signature(method), returnNothing(method));
        }
        int ownName = classNamed(real), parentName = classNamed(parent);

        var compiled = new ByteArrayOutputStream();
        new DataOutputStream(compiled).writeInt(MAGIC);
        writeShorts(compiled, 0, JAVA_8, constantCount + 1);
        constants.writeTo(compiled);
        writeShorts(compiled, Modifier.PUBLIC, ownName, parentName, 0, 0, methodCount);
        methods.writeTo(compiled);
        writeShorts(compiled, 0); // it has no interfaces, fields or attributes
        return compiled.toByteArray();
    }

    /** Adds constructors, which pass their arguments on if the base class takes them. */
    private void addConstructors() throws IOException {
        Map<String, Class<?>[]> passedOn = new HashMap<>();
        for (Constructor<?> constructor : real.getDeclaredConstructors()) {
            passedOn.put(signature(constructor), new Class<?>[0]);
        }
        for (Constructor<?> constructor : base.getConstructors()) {
            passedOn.put(signature(constructor), constructor.getParameterTypes());
        }
        for (String signature : passedOn.keySet()) {
            Class<?>[] types = passedOn.get(signature);
            var code = new ByteArrayOutputStream();
            for (int slot = 0; slot <= types.length; slot++) {
                code.write(slot > 0 && types[slot - 1].isPrimitive() ? ILOAD : ALOAD);
                code.write(slot);
            }
            String called = types.length == 0 ? "()V" : signature;
            int nameAndType = constant(NAME_AND_TYPE, text("<init>"), text(called));
            code.write(INVOKESPECIAL);
            writeShorts(code, constant(METHOD, classNamed(parent), nameAndType));
            code.write(RETURN);
            addMethod(0, "<init>", signature, code.toByteArray());
        }
    }

    private static byte[] returnNothing(Method method) {
        return switch (method.getReturnType().descriptorString().charAt(0)) {
            case 'V' -> new byte[] {(byte) RETURN};
            case 'L', '[' -> new byte[] {ACONST_NULL, (byte) ARETURN};
            case 'J' -> new byte[] {LCONST_0, (byte) LRETURN};
            case 'F' -> new byte[] {FCONST_0, (byte) FRETURN};
            case 'D' -> new byte[] {DCONST_0, (byte) DRETURN};
            default -> new byte[] {ICONST_0, (byte) IRETURN};
        };
    }

    private void addMethod(int modifiers, String name, String signature, byte[] code)
            throws IOException {
        methodCount++;
        writeShorts(methods, Modifier.PUBLIC | modifiers, text(name), text(signature));
        writeShorts(methods, 1, text("Code"), 0, code.length + 12); // one attribute, and its size
        writeShorts(methods, ROOM_FOR_VALUES, ROOM_FOR_VALUES, 0, code.length);
        methods.write(code);
        writeShorts(methods, 0, 0); // it catches nothing, and has no line numbers
    }

    /** Returns the methods that a subclass can call, by name and signature. */
    private static Map<String, Method> methodsOf(Class<?> type) {
        Map<String, Method> found = new HashMap<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if ((method.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0) {
                    found.put(method.getName() + signature(method), method);
                }
            }
        }
        return found;
    }

    private static String signature(Executable code) {
        Class<?> result = code instanceof Method method ? method.getReturnType() : void.class;
        MethodType type = MethodType.methodType(result, code.getParameterTypes());
        return StandInLoader.rename(type.toMethodDescriptorString());
    }

    private int classNamed(Class<?> type) throws IOException {
        return constant(CLASS, text(StandInLoader.rename(type.getName().replace('.', '/'))));
    }

    private int text(String words) throws IOException {
        constants.write(TEXT);
        new DataOutputStream(constants).writeUTF(words);
        return ++constantCount;
    }

    private int constant(int kind, int... parts) throws IOException {
        constants.write(kind);
        writeShorts(constants, parts);
        return ++constantCount;
    }

    private static void writeShorts(OutputStream stream, int... numbers) throws IOException {
        for (int number : numbers) {
            new DataOutputStream(stream).writeShort(number);
        }
    }
}
