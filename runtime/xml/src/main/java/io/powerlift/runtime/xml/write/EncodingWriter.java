package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.file.layout.CodePage;
import io.powerlift.runtime.value.Bytes;
import io.powerlift.runtime.value.Text;
import java.util.function.Consumer;

/** Encodes pieces of markup in UTF-8. A character that the code page lacks becomes a character reference. */
public final class EncodingWriter implements Consumer<Bytes> {
    private final CodePage codePage;
    private final Consumer<Bytes> sink;
    private final Bytes bytes = new Bytes(1 << 12);

    public EncodingWriter(CodePage codePage, Consumer<Bytes> sink) {
        this.codePage = codePage;
        this.sink = sink;
    }

    @Override
    public void accept(Bytes markup) {
        if (codePage.isUtf8()) {
            sink.accept(markup);
            return;
        }
        bytes.setSize(0);
        if (!add(markup.toText())) {
            markup.toText().toString().codePoints().forEach(character -> {
                if (!add(Text.of(Character.toString(character)))) {
                    add(Text.of("&#" + character + ";"));
                }
            });
        }
        sink.accept(bytes);
    }

    private boolean add(Text text) {
        int size = bytes.size();
        if (codePage.encode(text.array(), 0, text.size(), bytes) == CodePage.COMPLETE) {
            return true;
        }
        bytes.setSize(size);
        return false;
    }
}
