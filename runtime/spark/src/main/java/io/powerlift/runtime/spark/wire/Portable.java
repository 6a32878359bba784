package io.powerlift.runtime.spark.wire;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;

/** Makes bindings and values serializable, so that the runtime's records need not be. */
public record Portable<T>(byte[] bytes) implements Serializable {
    public static <T> Portable<T> of(T value) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new Replacing(bytes)) {
            out.writeObject(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new Portable<>(bytes.toByteArray());
    }

    @SuppressWarnings("unchecked") // The bytes were written from a T.
    public T get() {
        try (ObjectInputStream in = new ObjectInputStream(new ByteArrayInputStream(bytes))) {
            return (T) in.readObject();
        } catch (IOException | ClassNotFoundException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Replacing extends ObjectOutputStream {
        Replacing(OutputStream out) throws IOException {
            super(out);
            enableReplaceObject(true);
        }

        @Override
        protected Object replaceObject(Object value) throws IOException {
            if (value instanceof Text text) {
                return new Utf8(Arrays.copyOfRange(text.array(), text.offset(), text.end()));
            } else if (value instanceof DateTime time) {
                return new Time(time.packedDate(), time.nanoOfDay());
            } else if (value instanceof Path path) {
                return new PathName(path.toString());
            } else if (value instanceof Record record && !(value instanceof Serializable)) {
                return Components.of(record);
            }
            return value;
        }
    }

    private record Utf8(byte[] bytes) implements Serializable {
        Object readResolve() {
            return Text.wrap(bytes, 0, bytes.length);
        }
    }

    private record PathName(String name) implements Serializable {
        Object readResolve() {
            return Path.of(name);
        }
    }

    private record Time(int date, long nanoOfDay) implements Serializable {
        Object readResolve() {
            return DateTime.unpack(date, nanoOfDay);
        }
    }

    private record Components(Class<?> type, Object[] values) implements Serializable {
        static Components of(Record record) throws IOException {
            RecordComponent[] components = record.getClass().getRecordComponents();
            Object[] values = new Object[components.length];
            try {
                for (int i = 0; i < values.length; i++) {
                    values[i] = components[i].getAccessor().invoke(record);
                }
            } catch (ReflectiveOperationException e) {
                throw new IOException(e);
            }
            return new Components(record.getClass(), values);
        }

        Object readResolve() {
            Class<?>[] types = Stream.of(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new);
            try {
                return type.getConstructor(types).newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        }
    }
}
