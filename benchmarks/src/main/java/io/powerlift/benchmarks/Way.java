package io.powerlift.benchmarks;

import java.util.Locale;

/** A way to run a workload with Powerlift. */
enum Way {
    /** {@code run}, with the classes in its cache. */
    WARM,
    /** {@code run}, which imports, generates and compiles first. */
    COLD,
    /** The jar of a generated project. */
    JAR,
    /** That jar, with the flags in its project's {@code jvm.options}. */
    TUNED,
    /** The jar of a project for Spark, in local mode. */
    SPARK;

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
