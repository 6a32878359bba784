package io.powerlift.analyzer.session;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.diagnostic.Problem;
import io.powerlift.analyzer.diagnostic.Reporter;
import io.powerlift.model.SessionSettings;
import io.powerlift.model.Settings;
import io.powerlift.runtime.connector.ErrorLog;
import io.powerlift.runtime.file.ErrorLogFile;
import io.powerlift.runtime.jdbc.connection.DatabaseRef;
import io.powerlift.runtime.jdbc.errors.ErrorLogTables;
import io.powerlift.runtime.jdbc.sql.Vendor;
import java.util.Locale;
import java.util.Optional;

/** Reads a session's settings for row error logging. */
final class ErrorLogs {
    private ErrorLogs() {}

    static Optional<ErrorLog> of(SessionSettings session, Reporter reporter) {
        Settings config = session.config();
        String type = config.text("Error Log Type", "None");
        if (type.equalsIgnoreCase("None")) {
            return Optional.empty();
        }
        ErrorLog.Options options = new ErrorLog.Options(
                config.flag("Log Row Data", true),
                config.flag("Log Source Row Data", false),
                config.text("Data Column Delimiter", "|"));
        if (options.logsSourceRows()) {
            reporter.report(
                    Code.ERROR_LOG_PARTIAL,
                    "Log Source Row Data gives each error's source and row number, but the source's values only for a reader's errors. Read the Transformation Data instead.");
        }
        return Optional.of(
                switch (type.toUpperCase(Locale.ROOT)) {
                    case "FLAT FILE" ->
                        new ErrorLogFile(
                                config.text("Error Log File Directory", "$PMBadFileDir"),
                                config.text("Error Log File Name", "PMError.log"),
                                options);
                    case "RELATIONAL DATABASE" ->
                        new ErrorLogTables(connection(session), config.text("Error Log Table Name Prefix"), options);
                    default ->
                        throw new Problem(
                                Code.PROPERTY_INVALID,
                                "Error Log Type is '" + type + "'. Set it to None, Flat File or Relational Database.");
                });
    }

    private static DatabaseRef connection(SessionSettings session) {
        String name = DatabaseRef.bareName(session.config().text("Error Log DB Connection"));
        if (name.isEmpty()) {
            throw new Problem(
                    Code.PROPERTY_INVALID,
                    "The Error Log Type is Relational Database, but Error Log DB Connection is empty. Name a connection.");
        }
        return new DatabaseRef(
                DatabaseRef.bareName(session.settings().text(name + " connection value", name)), Vendor.UNKNOWN);
    }
}
