package io.powerlift.runtime.workflow.session;

import io.powerlift.runtime.row.RowType;
import io.powerlift.runtime.session.TargetCounts;
import io.powerlift.runtime.workflow.host.Log;
import io.powerlift.runtime.workflow.job.SessionSetup;
import io.powerlift.runtime.workflow.job.TaskProperty;
import java.util.Map;

/** Writes the end of a session log, letter for letter as PowerCenter does, since teams have scripts that read it. */
final class LoadSummary {
    private static final int COUNT_WIDTH = 10;

    private LoadSummary() {}

    static void write(Log log, SessionSetup setup, SessionCounts counts, boolean succeeded) {
        StringBuilder loads = new StringBuilder("WRT_8035 : Load complete time: " + log.time() + "\n\n");
        loads.append("LOAD SUMMARY\n============\n\n");
        for (Map.Entry<String, TargetCounts> target : counts.targets().entrySet()) {
            loads.append("WRT_8036 Target: " + setup.table(target.getKey()) + instance(target.getKey()) + "\n");
            loads.append(load(target.getValue(), setup.options().sourceRowType()))
                    .append("\n\n");
        }
        log.info(loads + "\n");
        log.info("WRT_8043 : *****END LOAD SESSION*****");
        log.info("TM_6018 : The session completed with [" + counts.result().get(TaskProperty.TOTAL_TRANS_ERRORS)
                + "] row transformation errors. ");
        log.info(
                succeeded
                        ? "PETL_24012 : Session run completed successfully."
                        : "PETL_24013 : Session run completed with failure.");
        writeTables(log, setup, counts);
        log.info("TM_6020 : Session [" + counts.place().name() + "] completed at [" + log.time() + "].");
    }

    private static void writeTables(Log log, SessionSetup setup, SessionCounts counts) {
        log.info("TM_6022 : \n\nSESSION LOAD SUMMARY\n" + "=".repeat(48) + "\n");
        log.info("TM_6252 : Source Load Summary.");
        for (Map.Entry<String, SessionCounts.SourceCounts> source :
                counts.sources().entrySet()) {
            long rows = source.getValue().rows();
            log.info(table(
                    source.getKey(),
                    source.getKey(),
                    rows,
                    rows,
                    source.getValue().rejected()));
        }
        log.info("TM_6253 : Target Load Summary.");
        for (Map.Entry<String, TargetCounts> target : counts.targets().entrySet()) {
            TargetCounts rows = target.getValue();
            log.info(table(
                    setup.table(target.getKey()), target.getKey(), rows.affected(), rows.applied(), rows.rejected()));
        }
        log.info("TM_6023 : \n" + "=".repeat(51) + "\n");
    }

    private static String load(TargetCounts rows, RowType type) {
        if (rows.requested() == 0) {
            return "WRT_8044 No data loaded for this target";
        }
        String heading = type == RowType.UPDATE
                ? "WRT_8041 Updated rows "
                : type == RowType.DELETE ? "WRT_8040 Deleted rows " : "WRT_8038 Inserted rows";
        return heading + " - Requested: " + padded(rows.requested()) + " Applied: " + padded(rows.applied())
                + " Rejected: " + padded(rows.rejected()) + " Affected: " + padded(rows.affected());
    }

    private static String table(String table, String instance, long affected, long applied, long rejected) {
        return "CMN_1740 : Table: [" + table + "]" + instance(instance) + "\n\t Output Rows [" + applied
                + "], Affected Rows [" + affected + "], Applied Rows [" + applied + "], Rejected Rows [" + rejected
                + "]";
    }

    private static String instance(String name) {
        return " (Instance Name: [" + name + "])";
    }

    private static String padded(long count) {
        String digits = Long.toString(count);
        return digits + " ".repeat(Math.max(0, COUNT_WIDTH - digits.length()));
    }
}
