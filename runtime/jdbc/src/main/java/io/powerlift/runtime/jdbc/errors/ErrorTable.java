package io.powerlift.runtime.jdbc.errors;

import io.powerlift.runtime.jdbc.sql.Vendor;

/** PowerCenter's error tables. The rows of each start with the session's run, and end with a line number. */
enum ErrorTable {
    PMERR_SESS(
            "SESS_START_TIME time, SESS_START_UTC_TIME number, REPOSITORY_NAME name, FOLDER_NAME name, WORKFLOW_NAME name, TASK_INST_PATH name, MAPPING_NAME name"),
    PMERR_TRANS(
            "TRANS_MAPPLET_INST name, TRANS_NAME name, TRANS_GROUP name, TRANS_ATTR text, SOURCE_MAPPLET_INST name, SOURCE_NAME name, SOURCE_ATTR text"),
    PMERR_MSG(
            "MAPPLET_INST_NAME name, TRANS_NAME name, TRANS_GROUP name, TRANS_PART_INDEX number, TRANS_ROW_ID number, ERROR_SEQ_NUM number, "
                    + "ERROR_TIMESTAMP time, ERROR_UTC_TIME number, ERROR_CODE number, ERROR_MSG text, ERROR_TYPE number"),
    PMERR_DATA(
            "TRANS_MAPPLET_INST name, TRANS_NAME name, TRANS_GROUP name, TRANS_PART_INDEX number, TRANS_ROW_ID number, TRANS_ROW_DATA text, "
                    + "SOURCE_ROW_ID number, SOURCE_ROW_TYPE number, SOURCE_ROW_DATA text");

    /** A longer text goes on in further rows. */
    static final int TEXT_BYTES = 2000;

    private final String columns;

    ErrorTable(String own) {
        columns = "REPOSITORY_GID name, WORKFLOW_RUN_ID number, WORKLET_RUN_ID number, SESS_INST_ID number, " + own
                + ", LINE_NO number";
    }

    String probe(String table) {
        return "SELECT " + names() + " FROM " + table + " WHERE 1 = 0";
    }

    String insert(String table) {
        return "INSERT INTO " + table + " (" + names() + ") VALUES (" + columns.replaceAll("\\w+ \\w+", "?") + ")";
    }

    String create(String table, Vendor vendor) {
        boolean hasDatetime = vendor == Vendor.SQL_SERVER || vendor == Vendor.SYBASE || vendor == Vendor.MYSQL;
        String declarations = columns.replace(" name", " VARCHAR(240)")
                .replace(" text", " VARCHAR(" + TEXT_BYTES + ")")
                .replace(" number", " DECIMAL(18)")
                .replace(" time", hasDatetime ? " DATETIME" : " TIMESTAMP");
        return "CREATE TABLE " + table + " (" + declarations + ")";
    }

    private String names() {
        return columns.replaceAll(" [a-z]+", "");
    }
}
