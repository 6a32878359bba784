package io.powerlift.cli;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Diagnostic;
import io.powerlift.analyzer.validation.Validation;
import io.powerlift.analyzer.validation.Validation.Judgement;
import io.powerlift.model.ExportFile;
import io.powerlift.runtime.workflow.host.TextTable;
import java.io.PrintStream;
import java.util.List;

/** A validation for people: the diagnostics, the verdicts, and the totals last, where they stay on the screen. */
final class ValidationText {
    private ValidationText() {}

    static void print(Validation validation, Console console) {
        PrintStream out = console.out();
        // The files that failed are named on the error stream.
        List<Diagnostic> findings = validation.diagnostics().stream()
                .filter(diagnostic -> diagnostic.code() != Code.FILE_UNREADABLE)
                .toList();
        findings.forEach(finding -> out.println(DiagnosticText.of(finding, console)));
        if (validation.files().stream().noneMatch(file -> file.status() == ExportFile.Status.READ)) {
            return;
        }
        var verdicts = TextTable.withoutHeadings(3);
        add(verdicts, "mapping", validation.mappings());
        add(verdicts, "session", validation.sessions());
        add(verdicts, "workflow", validation.workflows());
        out.print(DiagnosticText.printable(verdicts.toString()).indent(2));
        out.println();
        out.print(ContentsText.files(validation.files()));
        out.println(tally("mapping", validation.mappings()));
        out.println(tally("session", validation.sessions()));
        out.println(tally("workflow", validation.workflows()));
        out.println(Counts.tally(
                "finding",
                findings.stream().map(finding -> finding.code().severity()).toList()));
    }

    private static void add(TextTable verdicts, String kind, List<Judgement> judgements) {
        for (Judgement judgement : judgements) {
            String parent = judgement.parent().isEmpty() ? "" : judgement.parent() + " > ";
            verdicts.row(judgement.verdict().label(), kind, judgement.folder() + " > " + parent + judgement.name());
        }
    }

    private static String tally(String kind, List<Judgement> judgements) {
        return Counts.tally(kind, judgements.stream().map(Judgement::verdict).toList());
    }
}
