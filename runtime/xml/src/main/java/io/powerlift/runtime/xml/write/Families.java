package io.powerlift.runtime.xml.write;

import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.store.Blocks;
import io.powerlift.runtime.store.HashIndex;
import io.powerlift.runtime.store.RecordStore;
import io.powerlift.runtime.store.RecordView;
import io.powerlift.runtime.store.RecordWriter;
import io.powerlift.runtime.store.RowDecoder;
import io.powerlift.runtime.store.Workspace;
import io.powerlift.runtime.value.Bytes;

/** Sorted records, in which those of one key lie side by side and are found together. Any thread may search. */
final class Families implements AutoCloseable {
    private final RecordStore members;

    /** For each key, the address of its first member and the number of members. */
    private final RecordStore heads;

    private final HashIndex index;

    Families(Blocks sorted, Workspace workspace) {
        members = new RecordStore(workspace);
        heads = new RecordStore(workspace);
        sorted.drainTo(members::add, workspace.threads());
        members.seal();
        listHeads();
        heads.seal();
        index = new HashIndex(workspace, heads, HashIndex.Keep.FIRST);
    }

    private void listHeads() {
        RecordWriter out = ViewRecords.newWriter();
        RecordView first = new RecordView();
        RecordView member = new RecordView();
        for (long address = members.first(); address != RecordStore.END; ) {
            members.load(address, first);
            out.copyKey(first.array(), first.keyStart(), first.keySize());
            FieldWriter head = out.value();
            head.integer(address);
            long count = 0;
            do {
                count++;
                address = members.after(address);
            } while (address != RecordStore.END && hasKey(address, member, first));
            head.integer(count);
            out.end();
            if (out.block().size() > Blocks.SIZE || address == RecordStore.END) {
                heads.add(out.block());
                out.block().setSize(0);
            }
        }
    }

    private boolean hasKey(long address, RecordView member, RecordView first) {
        members.load(address, member);
        return member.hasKey(first.array(), first.keyStart(), first.keySize());
    }

    Family find(Bytes key) {
        Family family = new Family();
        if (index.find(key.array(), 0, key.size(), family.member) != HashIndex.NONE) {
            RowDecoder head = new RowDecoder();
            head.moveToValue(family.member);
            family.address = head.integer();
            family.left = head.integer();
        }
        return family;
    }

    /** The records of one key, in their order. */
    final class Family {
        final RecordView member = new RecordView();
        private long address;
        private long left;

        /** Moves {@link #member} on, if there is another. */
        boolean next() {
            if (left == 0) {
                return false;
            }
            members.load(address, member);
            address = members.after(address);
            left--;
            return true;
        }
    }

    @Override
    public void close() {
        index.close();
        heads.close();
        members.close();
    }
}
