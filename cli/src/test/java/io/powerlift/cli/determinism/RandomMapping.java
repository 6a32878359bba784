package io.powerlift.cli.determinism;

import io.powerlift.cli.export.Element;
import io.powerlift.cli.export.Export;
import io.powerlift.cli.export.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Builds a mapping of random steps, and its input. Every step takes and gives the same columns, so any may follow any. */
final class RandomMapping {
    static final List<String> COLUMNS =
            List.of("ID bigint", "K integer", "S string(40)", "T string(60)", "D double", "M decimal(12,2)", "W date");

    /** Some of them fail on a few rows. */
    private static final List<String> FORMULAS = List.of(
            "K = K + 100 / MOD(K, 29)",
            "K = IIF(ISNULL(K), LENGTH(T), K)",
            "S = UPPER(LTRIM(RTRIM(S)))",
            "T = SUBSTR(T, 2, 7) || ',' || S",
            "T = IIF(MOD(ID, 41) = 0, ERROR('refused ' || S), REG_REPLACE(T, '\\s+', '_'))",
            "T = TO_CHAR(W, 'MON YYYY') || LPAD(S, 12, 'é')",
            "D = D * 1.1 + M / 3",
            "D = IIF(MOD(ID, 13) = 0, SQRT(D), D)",
            "M = ROUND(M * 0.0825 + K, 2)",
            "W = ADD_TO_DATE(W, 'MM', MOD(K, 30))");

    private final Random random;
    private final Export export = new Export("random");
    private final int rowCount;
    private final RandomRows data;
    private final List<Node> open = new ArrayList<>();
    private int names;

    private RandomMapping(long seed) {
        random = new Random(seed);
        // The larger size gives operators several blocks of output, and caches that are worth prefetching.
        rowCount = random.nextInt(6) == 0 ? 20_000 : 1 + random.nextInt(1500);
        data = new RandomRows(random, 1 + rowCount / (1 + random.nextInt(4)));
    }

    static Export of(long seed) {
        return new RandomMapping(seed).build();
    }

    private Export build() {
        export.set("Enable high precision", pick("YES", "NO"));
        Element config = export.session()
                .add("CONFIGREFERENCE", "REFOBJECTNAME", "default_session_config", "TYPE", "Session config");
        config.property("ATTRIBUTE", "Stop on errors", random.nextInt(8) == 0 ? "25" : "0");
        config.property(
                "ATTRIBUTE", "Custom Properties", "MatchQuotesPastEndOfLine=" + pick("Yes", "Yes", "Yes", "No"));
        open.add(source());
        for (int steps = 4 + random.nextInt(6); steps > 0; steps--) {
            Node rows = open.remove(random.nextInt(open.size()));
            open.add(step(rows));
        }
        open.forEach(this::target);
        return export;
    }

    private Node step(Node rows) {
        return switch (random.nextInt(16)) {
            case 0, 1, 2 -> assign(rows, FORMULAS.get(random.nextInt(FORMULAS.size())));
            case 3 -> rows.filter(name("FIL"), pick("MOD(K, 5) != 1", "LENGTH(T) > 1", "D > 0 OR M > 0"));
            case 4 -> assign(rows, "D = V", "var V double = V / 2 + IIF(ISNULL(D), 0, D)");
            case 5 -> assign(rows, "K = IIF(MOD(ID, 5003) = 7, ABORT('gave up at ' || ID), K)");
            case 6 -> sort(rows);
            case 7 -> aggregate(rows, false);
            case 8 -> aggregate(rows, true);
            case 9 -> rank(rows);
            case 10 -> {
                List<Node> groups = rows.route(name("RTR"), "MOD(ID, 3) > 0", "D > 0");
                open.add(groups.get(1));
                target(groups.get(2));
                yield groups.get(0);
            }
            case 11 -> join(rows, source(), pick("K", "ID"), random.nextInt(4) == 0);
            case 12 -> join(rows, open.isEmpty() ? rows : open.remove(0), "ID", true);
            case 13 -> union(rows, open.isEmpty() ? source() : open.remove(0));
            default -> lookUp(rows);
        };
    }

    private Node source() {
        String name = name("IN");
        Node rows = export.rows(name, data.lines(rowCount)).source(name, COLUMNS.toArray(String[]::new));
        export.folder().children("SOURCE").forEach(RandomMapping::quote);
        return rows;
    }

    private void target(Node rows) {
        quote(rows.target(name("OUT")).definition());
    }

    /** Gives one column a new value, and drops the other ports that the declarations mark as inputs. */
    private Node assign(Node rows, String formula, String... declarations) {
        String[] sides = formula.split(" = ", 2);
        String type = type(sides[0]);
        List<String> ports = new ArrayList<>(List.of(declarations));
        ports.addAll(List.of("in " + column(sides[0]), "FRESH " + type + " = " + sides[1]));
        return rows.expression(name("EXP"), ports.toArray(String[]::new))
                .expression(name("EXP"), "in FRESH " + type, column(sides[0]) + " = FRESH");
    }

    private Node sort(Node rows) {
        return rows.then(
                        "Sorter",
                        name("SRT"),
                        pick("key ", "desc ") + column(pick("K", "S", "W")),
                        pick("key ", "desc ", "") + column(pick("T", "D", "M")))
                .set("Case Sensitive", pick("YES", "NO"))
                .set("Null Treated Low", pick("YES", "NO"))
                .set("Distinct", pick("NO", "NO", "YES"));
    }

    private Node aggregate(Node rows, boolean sorted) {
        String key = "key " + column(pick("K", "S", "W"));
        Node input = sorted ? rows.then("Sorter", name("SRT"), key).set("Case Sensitive", "YES") : rows;
        Node groups = input.then(
                        "Aggregator",
                        name("AGG"),
                        key,
                        "A double = " + pick("SUM(D)", "AVG(D, M > 0)", "STDDEV(D)", "MEDIAN(D)", "PERCENTILE(M, 80)"),
                        "B decimal(12,2) = " + pick("SUM(M)", "MIN(M)", "COUNT(*)"),
                        "C string(60) = " + pick("MAX(T)", "FIRST(T)", "LAST(T, D > 0)"))
                .set("Sorted Input", sorted ? "YES" : "NO");
        return assign(assign(groups, "D = A + B", "in A double", "in B decimal(12,2)"), "T = C", "in C string(60)");
    }

    private Node rank(Node rows) {
        Node rank = rows.then("Rank", name("RNK"), "key " + column(pick("K", "S")), "out RANKINDEX integer")
                .set("Top/Bottom", pick("Top", "Bottom"))
                .set("Number of Ranks", pick("1", "2", "5"));
        rank.port(pick("T", "D", "M", "W")).set("EXPRESSIONTYPE", "RANKPORT");
        rank.port("RANKINDEX").set("EXPRESSIONTYPE", "RANKINDEX", "EXPRESSION", "RANKINDEX");
        return assign(rank, "M = M + RANKINDEX", "in RANKINDEX integer");
    }

    private Node join(Node detail, Node other, String key, boolean sorted) {
        List<String> ports = new ArrayList<>(List.of("KEY " + type(key) + " = " + key, "NOTE string(60) = T"));
        COLUMNS.forEach(column -> ports.add("in " + column));
        Node master = other.expression(name("EXP"), ports.toArray(String[]::new));
        // Without the filter, earlier outer joins would leave so many equal keys that rows multiply past reason.
        master = master.filter(name("FIL"), "NOT ISNULL(KEY)");
        Node joined = (sorted ? detail.then("Sorter", name("SRT"), "key " + column(key)) : detail)
                .join(
                        name("JNR"),
                        sorted ? master.then("Sorter", name("SRT"), "key KEY " + type(key)) : master,
                        "KEY = " + key)
                .set("Sorted Input", sorted ? "YES" : "NO")
                .set("Join Type", pick("Normal Join", "Master Outer Join", "Detail Outer Join", "Full Outer Join"));
        return assign(joined, "T = NOTE || KEY", "in KEY " + type(key), "in NOTE string(60)");
    }

    private Node lookUp(Node rows) {
        String name = name("LKP");
        boolean connected = random.nextBoolean();
        List<String> ports = new ArrayList<>();
        COLUMNS.forEach(column -> ports.add((column.startsWith("T ") ? "return L_" : "lookup L_") + column));
        ports.addAll(connected ? COLUMNS : List.of("in " + column("K"), "in " + column("S"), "in " + column("M")));
        String condition = pick("L_K = K", "L_S = S", "L_K = K AND L_S != S", "L_K = K AND L_M <= M", "L_M > M");
        Node lookup = export.rows(name, data.lines(rowCount)).lookup(name, condition, ports.toArray(String[]::new));
        quote(lookup.definition());
        lookup.set("Lookup policy on multiple match", pick("Use First Value", "Use Last Value", "Use Any Value"));
        if (!connected) {
            return assign(rows, "T = :LKP." + name + "(K, S, M)");
        }
        if (condition.startsWith("L_K") && random.nextBoolean()) {
            lookup.set("Lookup policy on multiple match", "Use All Values");
        }
        return assign(
                rows.feed(lookup),
                "T = L_T",
                COLUMNS.stream().map(column -> "in L_" + column).toArray(String[]::new));
    }

    private Node union(Node first, Node second) {
        List<String> groups = List.of("", "1", "2");
        Node union = export.transformation(
                "Custom Transformation",
                name("UN"),
                groups.stream()
                        .flatMap(group -> COLUMNS.stream()
                                .map(column -> (group.isEmpty() ? "out " : "in ") + column.replace(" ", group + " ")))
                        .toArray(String[]::new));
        union.definition().set("TEMPLATENAME", "Union Transformation");
        for (String group : groups) {
            union.definition()
                    .add("GROUP", "NAME", "G" + group, "ORDER", 1 + group)
                    .set("TYPE", group.isEmpty() ? "OUTPUT" : "INPUT");
            for (String column : COLUMNS) {
                String port = column.substring(0, column.indexOf(' '));
                union.port(port + group).set("GROUP", "G" + group);
                if (!group.isEmpty()) {
                    (group.equals("1") ? first : second).link(port, union, port + group);
                }
            }
        }
        return union;
    }

    private static void quote(Element definition) {
        definition.children("FLATFILE").get(0).set("QUOTE_CHARACTER", "DOUBLE");
    }

    private static String column(String name) {
        return COLUMNS.stream()
                .filter(column -> column.startsWith(name + " "))
                .findFirst()
                .orElseThrow();
    }

    private static String type(String name) {
        return column(name).substring(name.length() + 1);
    }

    private String name(String prefix) {
        return prefix + "_" + ++names;
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
