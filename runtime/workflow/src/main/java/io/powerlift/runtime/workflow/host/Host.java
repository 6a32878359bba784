package io.powerlift.runtime.workflow.host;

import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.workflow.options.RunOption;
import io.powerlift.runtime.workflow.options.RunOptions;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** What every part of a run shares. Creating it touches nothing. */
public final class Host {
    private final RunOptions options;
    private final Console console;
    private final Directories directories;
    private final @Nullable DateTime fixedTime;

    /** Not a ZoneId, whose rules are loaded after a search of every jar on the class path. */
    private final TimeZone zone = TimeZone.getDefault();

    public Host(RunOptions options, Console console) {
        this.options = options;
        this.console = console;
        this.directories = new Directories(options, console);
        this.fixedTime = options.fixedTime().orElse(null);
    }

    public RunOptions options() {
        return options;
    }

    public Console console() {
        return console;
    }

    public Directories directories() {
        return directories;
    }

    public boolean production() {
        return options.has(RunOption.PRODUCTION);
    }

    public DateTime now() {
        if (fixedTime != null) {
            return fixedTime;
        }
        Instant now = Instant.now();
        ZoneOffset offset = ZoneOffset.ofTotalSeconds(zone.getOffset(now.toEpochMilli()) / 1000);
        return DateTime.of(LocalDateTime.ofEpochSecond(now.getEpochSecond(), now.getNano(), offset));
    }

    public String serviceName() {
        return options.value(RunOption.SERVICE).orElse("Powerlift");
    }
}
