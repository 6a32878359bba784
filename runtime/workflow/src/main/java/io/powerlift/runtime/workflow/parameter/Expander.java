package io.powerlift.runtime.workflow.parameter;

import io.powerlift.runtime.session.MappletParameters;
import io.powerlift.runtime.workflow.options.ExitException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;

/** Pastes the values of parameters into a text. A value may itself hold parameters. */
public final class Expander {
    private static final List<String> PARAMETER_PREFIXES = List.of(
            "$$",
            "$PM",
            "$Param",
            "$InputFile",
            "$OutputFile",
            "$LookupFile",
            "$BadFile",
            "$DBConnection",
            "$AppConnection",
            "$FTPConnection",
            "$QueueConnection",
            "$LoaderConnection");

    private static final int MAX_NAME_LENGTH = 1_000;
    private static final int MAX_DEPTH = 50;
    private static final int MAX_PASTES = 100_000;
    private static final int MAX_PASTED_CHARACTERS = 32_000_000;

    private final Function<String, Optional<Pasted>> values;
    private final Consumer<String> unknown;
    private final Set<String> open = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    private int pastes;
    private long pastedCharacters;

    /** A value's text. A literal one, such as the root directory, is not searched for parameters. */
    record Pasted(String text, boolean literal) {}

    /** The consumer hears of each parameter that has no value; other words with a dollar sign are just text. */
    Expander(Function<String, Optional<Pasted>> values, Consumer<String> unknown) {
        this.values = name -> values.apply(MappletParameters.declaredName(name));
        this.unknown = unknown;
    }

    /** The text with the values that there are. Other parameters stay as they are. */
    public static String expand(String text, Function<String, Optional<String>> values) {
        return new Expander(name -> values.apply(name).map(value -> new Pasted(value, false)), name -> {}).expand(text);
    }

    String expand(String text) {
        StringBuilder result = new StringBuilder();
        int done = 0;
        for (int dollar = text.indexOf('$'); dollar >= 0; dollar = text.indexOf('$', done)) {
            int letters = dollar;
            while (letters < text.length() && text.charAt(letters) == '$') {
                letters++;
            }
            int end = letters;
            while (end < text.length() && isNamePart(text.charAt(end))) {
                end++;
            }
            int start = mappletStart(text, done, dollar);
            String name = start < dollar ? knownName(text, start, letters, end) : "";
            if (name.isEmpty()) {
                start = dollar;
                name = knownName(text, dollar, letters, end);
            }
            if (name.isEmpty()) {
                if (end > letters && isParameter(text.substring(dollar, end))) {
                    unknown.accept(text.substring(dollar, end));
                }
                result.append(text, done, end);
                done = end;
            } else {
                result.append(text, done, start).append(valueOf(name));
                done = start + name.length();
            }
        }
        return result.append(text, done, text.length()).toString();
    }

    /** The whole word if it has a value, or else the longest part of it that does: {@code $$Day} in {@code $$Day_old}. */
    private String knownName(String text, int start, int letters, int end) {
        for (int cut = Math.min(end, start + MAX_NAME_LENGTH); cut > letters; cut--) {
            boolean boundary = cut == end || !Character.isLetterOrDigit(text.charAt(cut));
            if (boundary && values.apply(text.substring(start, cut)).isPresent()) {
                return text.substring(start, cut);
            }
        }
        return "";
    }

    private String valueOf(String name) {
        Pasted value = values.apply(name).orElseThrow();
        pastedCharacters += value.text().length();
        if (open.size() == MAX_DEPTH || ++pastes > MAX_PASTES || pastedCharacters > MAX_PASTED_CHARACTERS) {
            throw ExitException.failure("Pasting " + name + " passes a limit: parameters nest at most " + MAX_DEPTH
                    + " deep, and one text takes " + MAX_PASTES + " values, of " + MAX_PASTED_CHARACTERS
                    + " characters in all. Write some of the values out.");
        }
        if (value.literal()) {
            return value.text();
        }
        if (!open.add(name)) {
            throw ExitException.failure("The value of " + name + " refers to itself, through " + open + ".");
        }
        String expanded = expand(value.text());
        open.remove(name);
        return expanded;
    }

    /** Where the {@code mapplet} of a possible {@code mapplet.$$Name} starts. */
    private static int mappletStart(String text, int from, int dollar) {
        if (dollar == from || text.charAt(dollar - 1) != '.') {
            return dollar;
        }
        int start = dollar - 1;
        while (start > from && isNamePart(text.charAt(start - 1))) {
            start--;
        }
        return start;
    }

    private static boolean isNamePart(char character) {
        return Character.isLetterOrDigit(character) || character == '_' || character == '@' || character == '#';
    }

    private static boolean isParameter(String word) {
        return PARAMETER_PREFIXES.stream().anyMatch(prefix -> word.regionMatches(true, 0, prefix, 0, prefix.length()));
    }
}
