package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.value.PasswordStandIns;
import io.powerlift.runtime.value.SecretNames;
import io.powerlift.runtime.value.Text;
import io.powerlift.runtime.workflow.host.FileNames;
import io.powerlift.runtime.workflow.host.Host;
import io.powerlift.runtime.workflow.host.ServiceDirectory;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.LogFile;
import io.powerlift.runtime.workflow.options.ExitCode;
import io.powerlift.runtime.workflow.options.ExitException;
import io.powerlift.runtime.workflow.parameter.Expander.Pasted;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The names that have a value in one workflow, worklet or session. Safe to use from any thread. */
public final class Namespace {
    private final Host host;
    private final Place place;
    private final GivenValues given;
    private final @Nullable Namespace parent;
    private final Map<String, Variable> declared = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> builtIns = new ConcurrentSkipListMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Set<String> used = new ConcurrentSkipListSet<>(String.CASE_INSENSITIVE_ORDER);

    Namespace(Host host, Place place, GivenValues given, @Nullable Namespace parent) {
        this.host = host;
        this.place = place;
        this.given = given;
        this.parent = parent;
    }

    public Place place() {
        return place;
    }

    public GivenValues given() {
        return given;
    }

    public Collection<Variable> variables() {
        return declared.values();
    }

    /** The given names that were pasted somewhere without being declared, such as session parameters. */
    public Set<String> usedUndeclared() {
        return used;
    }

    /** Whether the name is declared here, or was pasted somewhere. */
    public boolean uses(String name) {
        return declared.containsKey(name) || used.contains(name);
    }

    /** The declared variable of this name, or else the name's text as a string. */
    public Optional<Variable> find(String name) {
        Variable variable = declared.get(name);
        if (variable != null) {
            return Optional.of(variable);
        }
        return lookUp(name).map(value -> Variable.of(textColumn(name), Text.of(expand(name)), "its text"));
    }

    /** Sets a read-only name such as {@code $PMSessionName}. */
    public void define(String name, String text) {
        builtIns.put(name, text);
    }

    /** Changes a declared variable, to a value of its type. */
    public Variable set(String name, @Nullable Object value) {
        return declare(Variable.of(column(name), value, "assigned"));
    }

    /** Gives a declared variable the value that it had in an earlier run. */
    public void restore(String name, @Nullable String exactText) {
        declare(Variable.restore(column(name), exactText, "the resumed run"));
    }

    /** Carries out a worklet's or session's assignment to this, its parent. */
    public Variable copy(Action.Copy copy, Namespace from) {
        return declare(from.require(copy.from()).copyTo(column(copy.to())));
    }

    /** Names that have no value stay as they are. */
    public String expand(String text) {
        return expand(text, name -> {});
    }

    /** The same, telling of each parameter that has no value. */
    public String expand(String text, Consumer<String> unknown) {
        return text.indexOf('$') < 0 ? text : new Expander(this::lookUp, unknown).expand(text);
    }

    /**
     * The same for a shell command. A shell would take a parameter with no value for an empty variable, and so turn
     * {@code rm -r $ParamDir/*} on the whole disk; only a name that may be the shell's own is let through.
     */
    public String expandCommand(String command) {
        return expand(command, name -> {
            String word = name.replaceFirst("[@#].*", "").substring(1);
            if (word.startsWith("$")) {
                host.console().notice(name + " has no value in " + place.name() + ", so the shell gets it as written.");
            } else if (word.matches("[A-Z].*[a-z].*") && System.getenv(word) == null && !command.contains(word + "=")) {
                throw noValue("$" + word);
            }
        });
    }

    public String expandStrictly(String text) {
        return expand(text, name -> {
            throw noValue(name);
        });
    }

    /** The text with the passwords that generated code left out of it. */
    public String withPasswords(String text) {
        return text.contains(PasswordStandIns.PARAMETER)
                ? PasswordStandIns.filled(text, name -> require(name).text())
                : text;
    }

    /** Where a directory and file name of the export lie. Nothing is created. */
    public Path path(String directory, String file) {
        return host.directories().resolve(expandStrictly(directory), expandStrictly(file));
    }

    /** Where a file that is only read lies. */
    public Path input(String file) {
        return host.directories().readable(path("", file));
    }

    /** Where the log goes. A parameter with no value gives the default, since no data depends on it. */
    public Path logPath(LogFile log, ServiceDirectory defaultDirectory) {
        Set<String> unknown = new HashSet<>();
        String directory = expand(log.directory(), unknown::add);
        String name = expand(log.name(), unknown::add);
        boolean isDefault = !unknown.isEmpty() || name.isBlank();
        return host.directories()
                .resolve(
                        !unknown.isEmpty() || directory.isBlank() ? expand(defaultDirectory.variable()) : directory,
                        isDefault ? FileNames.safe(place.name()) + ".log" : name);
    }

    public ExitException noValue(String name) {
        return new ExitException(
                ExitCode.PARAMETER_MISSING,
                "The parameter " + name + " has no value. Give it with --param '" + name
                        + "=VALUE', or in a parameter file under ["
                        + (place.workflow().isEmpty()
                                ? "Global"
                                : place.ownHeadings().get(0)) + "].");
    }

    Variable declare(Variable variable) {
        host.console().guard(variable.name(), variable.text());
        declared.put(variable.name(), variable);
        return variable;
    }

    boolean declares(String name) {
        return declared.containsKey(name);
    }

    Variable require(String name) {
        return find(name).orElseThrow(() -> noValue(name));
    }

    static Column textColumn(String name) {
        return Column.string(name, Integer.MAX_VALUE);
    }

    private Column column(String name) {
        Variable variable = declared.get(name);
        if (variable == null) {
            throw ExitException.failure(name + " cannot be assigned: " + place.name() + " does not declare it.");
        }
        return variable.column();
    }

    private Optional<Pasted> lookUp(String name) {
        for (Namespace names = this; names != null; names = names.parent) {
            String builtIn = names.builtIns.get(name);
            if (builtIn != null) {
                return Optional.of(new Pasted(builtIn, true));
            }
        }
        Variable variable = declared.get(name);
        if (variable == null && parent != null && place.isSession() && !given.isOwn(name)) {
            variable = parent.declared.get(name);
        }
        if (variable != null) {
            return Optional.of(new Pasted(variable.text(), SecretNames.suggestsSecret(name)));
        }
        Optional<Given> value = given.find(name);
        if (value.isPresent()) {
            used.add(name);
            return Optional.of(new Pasted(value.get().text(), SecretNames.suggestsSecret(name)));
        }
        return serviceDefault(name);
    }

    private Optional<Pasted> serviceDefault(String name) {
        for (ServiceDirectory directory : ServiceDirectory.values()) {
            if (directory.variable().equalsIgnoreCase(name)) {
                return Optional.of(
                        new Pasted(directory.under(host.directories().root()).toString(), true));
            }
        }
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "$pmsuccessemailuser", "$pmfailureemailuser" -> Optional.of(new Pasted("", true));
            case "$pmsessionerrorthreshold", "$pmsessionlogcount", "$pmworkflowlogcount" ->
                Optional.of(new Pasted("0", true));
            default -> Optional.empty();
        };
    }
}
