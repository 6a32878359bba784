package io.powerlift.codegen.program;

import io.powerlift.codegen.java.Block;
import io.powerlift.codegen.java.Code;
import io.powerlift.codegen.java.JavaFile;
import io.powerlift.codegen.java.SettingsEmitter;
import io.powerlift.codegen.java.SourceFile;
import io.powerlift.runtime.file.Location;
import io.powerlift.runtime.file.WriteOptions;
import io.powerlift.runtime.jdbc.connection.DatabaseBinding;
import io.powerlift.runtime.session.Binding;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.Secrets;
import io.powerlift.runtime.workflow.job.Action;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A class with one {@code define} method, which is a list of calls on its parameter. */
final class Definer {
    private final JavaFile file;
    private final Class<?> parameterType;
    private final String parameter;
    private final Block define;
    private final SettingsEmitter settings;
    private final List<Block> steps = new ArrayList<>();

    Definer(JavaFile file, Class<?> parameterType, String parameter, Passwords passwords) {
        this.file = file;
        this.parameterType = parameterType;
        this.parameter = parameter;
        define = file.top()
                .method("", "@Override\npublic void define(" + file.type(parameterType) + " " + parameter + ")");
        SettingsEmitter plain = new SettingsEmitter(file);
        settings = passwords == Passwords.KEPT
                ? plain
                : new SettingsEmitter(
                        file,
                        value -> value instanceof Action.Command command
                                ? Optional.of(plain.emit(command.withoutPasswords()))
                                : value instanceof Binding binding
                                        ? Optional.of(withoutPasswords(file, binding))
                                        : Optional.empty());
    }

    /** Passwords stand in the commands that read or write a file, its header or its footer, and in SQL. */
    private static Code withoutPasswords(JavaFile file, Binding binding) {
        Supplier<String> standIns = PasswordStandIns.numbered(PasswordStandIns.PARAMETER, binding.name());
        SettingsEmitter plain = new SettingsEmitter(file);
        return new SettingsEmitter(file, value -> {
                    if (value instanceof Location location && location.isCommand()) {
                        return Optional.of(plain.emit(new Location(
                                location.kind(), location.directory(), Secrets.replaced(location.name(), standIns))));
                    } else if (value instanceof WriteOptions options) {
                        return Optional.of(plain.emit(new WriteOptions(
                                options.append(),
                                options.createDirectory(),
                                options.names(),
                                Secrets.replaced(options.headerCommand(), standIns),
                                Secrets.replaced(options.footerCommand(), standIns))));
                    }
                    return value instanceof String text && binding instanceof DatabaseBinding
                            ? Optional.of(Code.string(Secrets.replacedInSql(text, standIns)))
                            : Optional.empty();
                })
                .emit(binding);
    }

    /** Code stays as it is; anything else is a setting. */
    Code code(@Nullable Object value) {
        return value instanceof Code code ? code : settings.emit(value);
    }

    Code invocation(String method, Object... arguments) {
        return Code.call(
                parameter + "." + method,
                Arrays.stream(arguments).map(this::code).toList());
    }

    void call(String method, Object... arguments) {
        add(invocation(method, arguments));
    }

    void callUnless(Object usual, String method, Object value) {
        if (!value.equals(usual)) {
            call(method, value);
        }
    }

    void add(Code statement) {
        steps.add(new Block().statement(statement));
    }

    SourceFile toSource() {
        define.add(file.top().pack("define", file.type(parameterType), parameter, steps));
        return file.toSource();
    }
}
