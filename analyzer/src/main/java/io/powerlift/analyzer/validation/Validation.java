package io.powerlift.analyzer.validation;

import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.analyzer.diagnostic.Verdict;
import io.powerlift.model.ExportFile;
import java.util.List;

/**
 * What would run, and why the rest would not.
 *
 * @param diagnostics each finding once, by file and line
 */
public record Validation(
        List<ExportFile> files,
        List<Judgement> mappings,
        List<Judgement> sessions,
        List<Judgement> workflows,
        List<Diagnostic> diagnostics) {

    /**
     * The verdict on one object.
     *
     * @param parent for a session that is not reusable, its workflow and worklets, as in {@code wf_day > wl_load}
     */
    public record Judgement(String file, String folder, String parent, String name, Verdict verdict) {}

    public boolean hasErrors() {
        return diagnostics.stream().anyMatch(Diagnostic::isError);
    }
}
