package io.powerlift.analyzer.diagnostic;

import static io.powerlift.analyzer.diagnostic.Severity.ERROR;
import static io.powerlift.analyzer.diagnostic.Severity.WARNING;
import static io.powerlift.analyzer.diagnostic.Verdict.INVALID;
import static io.powerlift.analyzer.diagnostic.Verdict.NEEDS_INPUT;
import static io.powerlift.analyzer.diagnostic.Verdict.READY;
import static io.powerlift.analyzer.diagnostic.Verdict.UNSUPPORTED;

/** The catalogue of diagnostics. The names are stable: tools rely on them. */
public enum Code {
    // Files
    FILE_UNREADABLE(ERROR, READY, "An export cannot be read."),
    FILE_SETTING_INVALID(ERROR, INVALID, "A flat file's settings are incomplete or contradict each other."),
    RECORD_LONGER_THAN_LRECL(WARNING, READY, "A sequential file's fields add up to more than its LRECL."),
    ELEMENT_UNKNOWN(WARNING, READY, "An export holds an element or port type that Powerlift does not know."),
    DATATYPE_UNKNOWN(
            WARNING, READY, "A column or port has a datatype that Powerlift does not know, and takes as string."),
    DEFINITION_CONFLICT(WARNING, READY, "Two exports define one name differently."),

    // Validation
    MAPPING_NEEDS_SESSION(Severity.INFO, READY, "A mapping runs only with a session's overrides or parameters."),
    PLANNER_FAULT(ERROR, UNSUPPORTED, "Powerlift failed while planning this object."),

    // Expressions
    EXPR_SYNTAX(ERROR, INVALID, "An expression does not parse."),
    EXPR_UNKNOWN_PORT(ERROR, INVALID, "An expression names a port that its transformation lacks."),
    EXPR_OUTPUT_PORT_READ(ERROR, INVALID, "An expression reads an output-only port."),
    EXPR_UNKNOWN_FUNCTION(ERROR, INVALID, "An expression calls a function that does not exist."),
    EXPR_UNKNOWN_VARIABLE(ERROR, INVALID, "An expression names a parameter or variable that is not declared."),
    EXPR_ARGUMENT_COUNT(ERROR, INVALID, "A call has too many or too few arguments."),
    EXPR_NOT_ALLOWED(ERROR, INVALID, "An expression calls a function that is not allowed where it stands."),
    EXPR_TYPE_MISMATCH(ERROR, INVALID, "An operand, argument or result has the wrong type."),

    // Mappings
    DEFINITION_MISSING(ERROR, NEEDS_INPUT, "An object refers to a definition that the given exports lack."),
    NOT_SUPPORTED(ERROR, UNSUPPORTED, "Powerlift cannot run this feature."),
    DUPLICATE_NAME(ERROR, INVALID, "Two instances of a mapping, or two ports of a transformation, share a name."),
    LINK_UNKNOWN_INSTANCE(ERROR, INVALID, "A link names an instance that the mapping lacks."),
    LINK_UNKNOWN_PORT(ERROR, INVALID, "A link names a port that its instance lacks."),
    LINK_DIRECTION(ERROR, INVALID, "A link does not run from an output port to an input port."),
    LINK_DUPLICATE(ERROR, INVALID, "Two links lead into one port."),
    LINK_CYCLE(ERROR, INVALID, "Links lead from a transformation back to itself."),
    LINK_ACTIVE_BRANCHES(ERROR, INVALID, "Branches whose rows do not match one to one meet in one input group."),
    LINK_TYPE_MISMATCH(ERROR, INVALID, "A link joins ports whose types do not convert."),
    LINK_NUMBER_TO_DATE(WARNING, READY, "A link leads a number into a date, which drops every row that has a value."),
    INPUT_UNLINKED(ERROR, INVALID, "No source's rows reach an input group."),
    SOURCE_UNQUALIFIED(ERROR, INVALID, "A source is linked to something other than a qualifier."),
    QUALIFIER_SOURCES(ERROR, INVALID, "A qualifier has no source, or sources that it cannot read together."),
    MAPPLET_CONTENT(ERROR, INVALID, "A mapplet holds something that only a mapping may."),
    PROPERTY_INVALID(ERROR, INVALID, "A property has a value that PowerCenter does not offer."),
    KEY_MISSING(ERROR, INVALID, "A Sorter, Rank, Joiner or Lookup lacks its key or condition."),
    CONDITION_INVALID(ERROR, INVALID, "A join or lookup condition has a term of the wrong form."),
    CONDITION_TYPE_MISMATCH(ERROR, INVALID, "A join or lookup condition compares ports of different kinds."),
    JOINER_UPSTREAM(ERROR, INVALID, "An Update Strategy stands before a Joiner, or a Sequence Generator feeds it."),
    JOINER_SELF_UNSORTED(ERROR, INVALID, "Two branches of one qualifier meet in a Joiner without Sorted Input."),
    TRANSACTION_CONTROL_MIXED(
            ERROR, INVALID, "Transactions of different origins meet, or only some targets obey a Transaction Control."),
    UNION_PORTS(ERROR, INVALID, "A Union's input group differs from its output."),
    NORMALIZER_PORTS(ERROR, INVALID, "A Normalizer's ports do not match its columns."),
    JAVA_INVALID(ERROR, INVALID, "A Java transformation's code does not compile."),
    JAVA_LIBRARY_MISSING(ERROR, NEEDS_INPUT, "Java code needs a library that is not on the class path."),
    PROCEDURE_NEEDED(
            WARNING, NEEDS_INPUT, "A transformation calls native code, which the user must replace with Java."),
    SECRET_LEFT_OUT(
            WARNING,
            NEEDS_INPUT,
            "A transformation holds a secret, which stays out of the code and must be given to the run."),
    AGGREGATE_MISPLACED(ERROR, INVALID, "A variable or group-by port holds an aggregate."),
    AGGREGATE_NESTING(ERROR, INVALID, "Aggregates nest too deep, or only some of them nest."),
    DEFAULT_NOT_CONSTANT(ERROR, INVALID, "A default value reads a port."),
    CALL_UNKNOWN(ERROR, INVALID, "An expression calls a transformation that the mapping lacks."),
    CALL_CONNECTED(ERROR, INVALID, "An expression calls a transformation that has links."),
    CALL_ARGUMENTS(ERROR, INVALID, "A call's arguments do not match the transformation's ports."),
    CALL_NO_RESULT(ERROR, INVALID, "A called Lookup has no return port."),
    EXPRESSION_VARIABLE_UNSET(ERROR, NEEDS_INPUT, "A parameter marked IsExprVar has no value."),
    TARGET_MISSING(WARNING, READY, "A mapping has no linked target."),
    MARKED_INVALID(WARNING, READY, "The Designer marked a mapping invalid, though no fault shows."),
    UNION_GROUP_UNLINKED(WARNING, READY, "No rows reach one of a Union's input groups."),
    UPDATE_STRATEGY_IGNORED(WARNING, READY, "An Update Strategy has no effect, since its session is not data driven."),
    TRANSACTION_CONTROL_INEFFECTIVE(WARNING, READY, "Nothing obeys the boundaries of a Transaction Control."),
    PROCEDURE_NOT_EXPORTED(WARNING, NEEDS_INPUT, "A mapping calls a stored procedure, which the database must hold."),
    UNUSED_INSTANCE(WARNING, READY, "An instance leads to no target, and is not run."),
    UNUSED_EXPRESSION_INVALID(WARNING, READY, "An instance that is not run holds an expression with an error."),

    // Risks
    LINK_CUTS_STRING(WARNING, READY, "A link leads into a shorter string, which cuts values without an error."),
    LINK_OVERFLOWS_NUMBER(WARNING, READY, "A link leads into a number of fewer digits."),
    DECIMAL_LOSES_DIGITS(WARNING, READY, "A decimal of more than 15 digits is read without high precision."),
    NOT_NULL_UNLINKED(WARNING, READY, "A NOT NULL column of a target has no link."),
    PORT_ALWAYS_NULL(WARNING, READY, "A port that nothing feeds is linked onward."),
    SORT_NOT_GUARANTEED(WARNING, READY, "Sorted Input is set, and nothing upstream sorts by the keys."),
    CONDITION_CONSTANT(WARNING, READY, "A bare number stands as a condition, as in `Age = 18 AND 30`."),
    COMPARISON_WITH_NULL(WARNING, READY, "An expression compares with NULL, which is never true."),
    HARD_CODED_PATH(WARNING, READY, "A file or directory is given as an absolute path."),
    HARD_CODED_CREDENTIAL(WARNING, READY, "A property, expression or initial value spells out a password."),
    UNUSED_PORT(Severity.INFO, READY, "An output port feeds nothing, and is never computed."),
    UNUSED_DEFINITION(Severity.INFO, READY, "No mapping uses a source, target, mapplet or reusable transformation."),

    // Files and databases of a session
    SQL_INVALID(ERROR, INVALID, "The SQL properties of a qualifier, lookup or target cannot work."),
    SQL_TOO_FEW_COLUMNS(WARNING, INVALID, "A query selects too few columns, which fails its session when it runs."),
    SQL_EXTRA_COLUMNS(WARNING, READY, "A qualifier's query selects more columns than there are linked ports."),
    SQL_PROPERTY_IGNORED(WARNING, READY, "A join or filter has no effect, because an override takes its place."),
    SQL_CARTESIAN_PRODUCT(WARNING, READY, "Nothing joins the sources of a qualifier."),
    APPLICATION_AS_TABLE(WARNING, NEEDS_INPUT, "An application's source is read as a table, which the user supplies."),
    ERROR_LOG_PARTIAL(WARNING, READY, "The row error log lacks the source rows that the session asks for."),

    // Workflows
    WORKFLOW_START(ERROR, INVALID, "A workflow or worklet has no Start task, or several."),
    WORKFLOW_CYCLE(ERROR, INVALID, "Links lead from a task back to itself, or a worklet contains itself."),
    WORKFLOW_VARIABLE_UNKNOWN(ERROR, INVALID, "A task or link names a variable that its workflow lacks."),
    WORKFLOW_DISABLED(WARNING, READY, "A workflow is disabled in PowerCenter."),
    COMMAND_PASSWORD(WARNING, READY, "A shell command spells out a password, which generated code leaves out."),
    TASK_UNKNOWN(ERROR, INVALID, "A link or condition names a task that its workflow lacks."),
    TASK_UNREACHABLE(WARNING, READY, "No link leads from Start to a task, so it never runs."),
    ;

    private final Severity severity;
    private final Verdict verdict;
    private final String summary;

    Code(Severity severity, Verdict verdict, String summary) {
        this.severity = severity;
        this.verdict = verdict;
        this.summary = summary;
    }

    public Severity severity() {
        return severity;
    }

    /** The best verdict that an object with this diagnostic can have. */
    public Verdict verdict() {
        return verdict;
    }

    public String summary() {
        return summary;
    }
}
