package io.powerlift.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transformation's definition. Its settings hold the properties and, for the custom kinds, the metadata extensions.
 *
 * @param typeName the type as instances, links and sessions name it
 * @param fields a Normalizer's columns
 * @param format a flat-file Lookup's layout
 */
public record Transformation(
        String name,
        Kind kind,
        String typeName,
        boolean reusable,
        List<Port> ports,
        List<Group> groups,
        List<Field> fields,
        @Nullable FileFormat format,
        Settings settings,
        Origin origin)
        implements Declared {

    /** What the names of its initialization properties start with, among the settings. */
    public static final String INITIALIZATION = "Initialization/";

    /** The properties that hold an expression. */
    public static final List<String> EXPRESSION_PROPERTIES = List.of(
            "Filter Condition",
            "Update Strategy Expression",
            "Transaction Control Condition",
            "Update Dynamic Cache Condition");

    public enum Kind {
        SOURCE_QUALIFIER,
        XML_SOURCE_QUALIFIER,
        APPLICATION_QUALIFIER,
        EXPRESSION,
        FILTER,
        ROUTER,
        JOINER,
        LOOKUP,
        AGGREGATOR,
        RANK,
        SORTER,
        UNION,
        SEQUENCE,
        NORMALIZER,
        VSAM_NORMALIZER,
        UPDATE_STRATEGY,
        TRANSACTION_CONTROL,
        STORED_PROCEDURE,
        EXTERNAL_PROCEDURE,
        SQL,
        JAVA,
        HTTP,
        XML_PARSER,
        XML_GENERATOR,
        CUSTOM,
        MAPPLET,
        MAPPLET_INPUT,
        MAPPLET_OUTPUT,
        UNKNOWN
    }
}
