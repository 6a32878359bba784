package io.powerlift.analyzer.expression;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.runtime.value.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Explains a call of a function that the catalogue lacks. */
final class UnknownFunctions {
    /** PowerCenter has these, so a mapping that calls one is not invalid. */
    private static final Set<String> UNSUPPORTED =
            Set.of("LOOKUP", "LEAD", "LAG", "AES_GCM_ENCRYPT", "AES_GCM_DECRYPT", "EBCDIC_ISO88591");

    private static final Map<String, String> FROM_SQL = Map.of(
            "NVL", "IIF(ISNULL(a), b, a)",
            "COALESCE", "IIF(ISNULL(a), b, a)",
            "TRIM", "LTRIM(RTRIM(s))",
            "REPLACE", "REPLACESTR",
            "TO_NUMBER", "TO_DECIMAL");

    private UnknownFunctions() {}

    static Problem problem(String name) {
        if (UNSUPPORTED.contains(name)) {
            return new Problem(Code.NOT_SUPPORTED, "The function " + name + " is not supported.");
        }
        List<String> known = new ArrayList<>(Functions.names());
        Arrays.stream(SpecialForm.values()).forEach(form -> known.add(form.name()));
        String advice =
                FROM_SQL.containsKey(name) ? " Use " + FROM_SQL.get(name) + "." : Spelling.didYouMean(name, known);
        return new Problem(Code.EXPR_UNKNOWN_FUNCTION, "No function named " + name + "." + advice);
    }
}
