package org.diorama.codecs;

import com.dylibso.chicory.compiler.InterpreterFallback;
import com.dylibso.chicory.compiler.MachineFactoryCompiler;
import com.dylibso.chicory.runtime.ByteArrayMemory;
import com.dylibso.chicory.runtime.HostFunction;
import com.dylibso.chicory.runtime.ImportValues;
import com.dylibso.chicory.runtime.Instance;
import com.dylibso.chicory.runtime.Machine;
import com.dylibso.chicory.runtime.Memory;
import com.dylibso.chicory.wasm.ChicoryException;
import com.dylibso.chicory.wasm.Parser;
import com.dylibso.chicory.wasm.WasmModule;
import com.dylibso.chicory.wasm.types.FunctionImport;
import com.dylibso.chicory.wasm.types.MemoryLimits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Function;
import org.eclipse.jdt.annotation.Nullable;

/** A WebAssembly file of this bundle, compiled to Java's bytecode. That takes about a second, so keep it. */
final class WasmProgram {
    /** The program's memory is one Java array, which is copied when it grows. */
    private static final int MOST_PAGES =
            (int) Math.min(Memory.RUNTIME_MAX_PAGES, Runtime.getRuntime().maxMemory() / 4 / Memory.PAGE_SIZE);

    private final WasmModule module;
    private final Function<Instance, Machine> machines;
    private final String growImport;

    /**
     * Compiles a program.
     *
     * @param growImport the name of the import through which it asks for memory. Its other imports all give up.
     */
    WasmProgram(String name, String growImport) {
        this.growImport = growImport;
        try (InputStream in = WasmProgram.class.getResourceAsStream("/lib/" + name + ".wasm")) {
            module = Parser.parse(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        machines = MachineFactoryCompiler.builder(module)
                .withInterpreterFallback(InterpreterFallback.SILENT)
                .compile();
    }

    /** One run of the program, with a memory of its own, for one thread. After a failure it is of no more use. */
    final class Run {
        private final Instance instance;

        /** Starts the program by calling the function that runs its static constructors. */
        Run(String constructors) {
            ImportValues.Builder imports = ImportValues.builder();
            module.importSection().stream()
                    .map(FunctionImport.class::cast)
                    .forEach(each -> imports.addFunction(new HostFunction(
                            each.module(),
                            each.name(),
                            module.typeSection().getType(each.typeIndex()),
                            (caller, arguments) -> grow(each.name(), caller.memory(), arguments))));
            instance = Instance.builder(module)
                    .withMachineFactory(machines)
                    .withImportValues(imports.build())
                    .withMemoryFactory(limits -> new ByteArrayMemory(
                            new MemoryLimits(limits.initialPages(), Math.max(limits.initialPages(), MOST_PAGES))))
                    .build();
            instance.export(constructors).apply();
        }

        /** Calls an exported function, and returns its result, or 0 if it has none. */
        int call(String function, long... arguments) throws IOException {
            try {
                long[] results = instance.export(function).apply(arguments);
                return results == null || results.length == 0 ? 0 : (int) results[0];
            } catch (ChicoryException e) {
                throw damaged(e);
            }
        }

        /** Returns the address of so many new bytes, from a function that works as C's malloc or sbrk does. */
        int allocate(String allocator, long bytes) throws IOException {
            int address = bytes < 0 || bytes > Integer.MAX_VALUE - 16 ? 0 : call(allocator, bytes + 16 & ~15);
            if (address <= 0) {
                throw new IOException("its compressed data is damaged, or too large for the Java heap");
            }
            return address;
        }

        /** Copies bytes into new memory, and returns their address. */
        int put(String allocator, byte[] bytes) throws IOException {
            int address = allocate(allocator, bytes.length);
            instance.memory().write(address, bytes);
            return address;
        }

        ByteBuffer get(int address, long bytes) {
            return ByteBuffer.wrap(instance.memory().readBytes(address, (int) bytes))
                    .order(ByteOrder.LITTLE_ENDIAN);
        }
    }

    static IOException damaged(@Nullable Throwable cause) {
        return new IOException("its compressed data is damaged", cause);
    }

    /** Grows the memory to the size in the first argument, and by a quarter at least. It returns 1 for success. */
    private long[] grow(String imported, Memory memory, long[] arguments) {
        if (!imported.equals(growImport)) {
            throw new ChicoryException("The program gave up");
        }
        int missing = (int) (Integer.toUnsignedLong((int) arguments[0]) / Memory.PAGE_SIZE) + 1 - memory.pages();
        boolean hasGrown = memory.grow(Math.max(missing, memory.pages() / 4)) >= 0 || memory.grow(missing) >= 0;
        return new long[] {hasGrown ? 1 : 0};
    }
}
