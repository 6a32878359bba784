package io.powerlift.reports.workbook;

import io.powerlift.analyzer.validation.Validation;
import io.powerlift.model.ExportFile;
import io.powerlift.reports.audit.Audit;
import io.powerlift.reports.audit.Duplicates;
import io.powerlift.reports.audit.Finding;
import io.powerlift.reports.audit.MappingAudit;
import io.powerlift.reports.audit.SourceToTarget;
import io.powerlift.reports.audit.Summary;
import io.powerlift.reports.audit.Summary.Count;
import io.powerlift.reports.audit.WorkflowAudit;
import io.powerlift.reports.cutover.Checklist;
import io.powerlift.reports.cutover.Waves;
import io.powerlift.reports.estate.Ref;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Map.Entry;
import java.util.function.Function;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Workbook;

/** Writes audit.xlsx. */
public final class AuditWorkbook {
    private static final int SHORT = 15;
    private static final int NAME = 34;
    private static final int LONG = 60;

    private AuditWorkbook() {}

    public static void write(Audit audit, OutputStream out) throws IOException {
        var workbook = new Workbook(out, "Powerlift", null);
        List<Sheet<?>> sheets = List.of(
                summary(audit.summary()),
                mappings(audit),
                sessions(audit),
                workflows(audit),
                findings(audit),
                checklist(audit),
                waves(audit),
                duplicates(audit),
                columns(audit),
                files(audit));
        for (Sheet<?> sheet : sheets) {
            sheet.writeTo(workbook);
        }
        workbook.finish();
    }

    private static Sheet<?> summary(Summary summary) {
        List<Entry<String, Count>> rows = Stream.of(
                        Map.entry("Inventory", summary.inventory()),
                        Map.entry("Mappings", summary.mappings()),
                        Map.entry("Sessions", summary.sessions()),
                        Map.entry("Workflows", summary.workflows()),
                        Map.entry("Complexity", summary.tiers()),
                        Map.entry("Risks", summary.risks()),
                        Map.entry("Transformations", summary.transformations()),
                        Map.entry("Databases", summary.databases()),
                        Map.entry("Functions", summary.functions()))
                .flatMap(part -> part.getValue().stream().map(count -> Map.entry(part.getKey(), count)))
                .toList();
        return new Sheet<>("Summary", rows)
                .column("Subject", NAME, Entry::getKey)
                .column("Item", NAME, it -> it.getValue().label())
                .column("Count", SHORT, it -> it.getValue().count());
    }

    private static Sheet<?> mappings(Audit audit) {
        return named("Mappings", "Mapping", audit.mappings(), MappingAudit::ref)
                .column("Verdict", SHORT, MappingAudit::verdict)
                .column("Complexity", SHORT, it -> it.complexity().tier())
                .column("Transformations", SHORT + 4, MappingAudit::size)
                .column("Rules that fired", LONG, it -> it.complexity().reasons())
                .column(
                        "Risks",
                        NAME,
                        it -> it.risks().stream()
                                .map(exposure -> exposure.risk().label())
                                .toList())
                .column("Use", NAME, it -> it.usage().label())
                .column("Workflows", NAME, MappingAudit::workflows)
                .column("Reads", LONG, MappingAudit::reads)
                .column("Writes", LONG, MappingAudit::writes)
                .column("Export", LONG, MappingAudit::file)
                .column(
                        "Limits on scale",
                        LONG,
                        it -> it.serialLimits().stream()
                                .map(limit -> limit.instance() + " " + limit.reason())
                                .toList());
    }

    private static Sheet<?> sessions(Audit audit) {
        return new Sheet<>("Sessions", audit.sessions())
                .column("Folder", NAME, Validation.Judgement::folder)
                .column("Session", NAME, Validation.Judgement::name)
                .column("Declared in", NAME, Validation.Judgement::parent)
                .column("Verdict", SHORT, Validation.Judgement::verdict)
                .column("Export", LONG, Validation.Judgement::file);
    }

    private static Sheet<?> workflows(Audit audit) {
        return named("Workflows", "Workflow", audit.workflows(), WorkflowAudit::ref)
                .column("Verdict", SHORT, WorkflowAudit::verdict)
                .column("Enabled", SHORT, it -> it.enabled() ? "Yes" : "No")
                .column("Tasks", SHORT, WorkflowAudit::tasks)
                .column("Sessions", SHORT, WorkflowAudit::sessions)
                .column(
                        "Schedule",
                        LONG,
                        it -> it.schedule() == null
                                ? "On demand"
                                : it.schedule().description())
                .column("Export", LONG, WorkflowAudit::file);
    }

    private static Sheet<?> findings(Audit audit) {
        return new Sheet<>("Findings", audit.findings())
                .column("Severity", SHORT, Finding::severity)
                .column("Code", NAME, it -> it.code().name())
                .column("Object", LONG, Finding::object)
                .column("Message", LONG, Finding::message)
                .column("Export", LONG, Finding::file)
                .column("Line", SHORT, Finding::line);
    }

    private static Sheet<?> checklist(Audit audit) {
        return new Sheet<>("Checklist", audit.checklist())
                .column("Done", 8, it -> "")
                .column("Topic", NAME, it -> it.topic().label())
                .column("Item", LONG, Checklist.Item::name)
                .column("Detail", LONG, Checklist.Item::detail)
                .column("Command or cron line", LONG, Checklist.Item::code)
                .column("Used by", LONG, Checklist.Item::usedBy);
    }

    private static Sheet<?> waves(Audit audit) {
        return named("Waves", "Job", audit.waves(), Waves.Move::job)
                .column("Kind", SHORT, it -> it.job().kind())
                .column("Wave", SHORT, Waves.Move::wave)
                .column("Cycle", SHORT, it -> it.cycle() == 0 ? "" : it.cycle())
                .column("Waits for", LONG, Waves.Move::waitsFor)
                .column("Writes", LONG, Waves.Move::writes);
    }

    private static Sheet<?> duplicates(Audit audit) {
        return new Sheet<>("Duplicates", audit.duplicates())
                .column("Kind", NAME, Duplicates::likeness)
                .column("Copies", SHORT, it -> it.mappings().size())
                .column("Mappings", 2 * LONG, Duplicates::mappings);
    }

    private static Sheet<?> columns(Audit audit) {
        List<Entry<Ref, SourceToTarget>> rows = audit.mappings().stream()
                .flatMap(mapping -> mapping.columns().stream().map(column -> Map.entry(mapping.ref(), column)))
                .toList();
        return named("Source to target", "Mapping", rows, Entry::getKey)
                .column("Target", NAME, it -> it.getValue().target())
                .column("Column", NAME, it -> it.getValue().column())
                .column("Comes from", LONG, it -> it.getValue().sources())
                .column("Logic", LONG, it -> it.getValue().logic())
                .column("Influenced by", LONG, it -> it.getValue().influences())
                .column("Note", NAME, it -> it.getValue().note());
    }

    private static Sheet<?> files(Audit audit) {
        return new Sheet<>("Exports", audit.files())
                .column("File", LONG, ExportFile::path)
                .column("Status", SHORT, ExportFile::status)
                .column("Reason", LONG, ExportFile::reason);
    }

    private static <T> Sheet<T> named(String name, String title, List<T> rows, Function<T, Ref> ref) {
        return new Sheet<>(name, rows)
                .column("Folder", NAME, it -> ref.apply(it).folder())
                .column(title, NAME, it -> ref.apply(it).name());
    }
}
