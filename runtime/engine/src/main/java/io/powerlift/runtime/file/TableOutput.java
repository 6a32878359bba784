package io.powerlift.runtime.file;

import io.powerlift.runtime.connector.TargetBinding;

/** A relational target, which {@code --file} may replace by a file. */
public interface TableOutput extends TargetBinding {
    FileTarget asFile();
}
