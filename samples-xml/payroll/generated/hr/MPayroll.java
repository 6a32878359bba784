package etl.hr;

import static io.powerlift.runtime.function.DateFunctions.getDatePart;
import static io.powerlift.runtime.function.PaddingFunctions.ltrim;
import static io.powerlift.runtime.function.PaddingFunctions.rtrim;
import static io.powerlift.runtime.function.RoundingFunctions.round;
import static io.powerlift.runtime.function.TextFunctions.initcap;
import static io.powerlift.runtime.operator.Arithmetic.inRange;
import static io.powerlift.runtime.operator.Picks.latest;
import static io.powerlift.runtime.operator.Picks.max;
import static io.powerlift.runtime.operator.Totals.count;
import static io.powerlift.runtime.operator.Totals.sum;
import static io.powerlift.runtime.value.Nulls.NULL_DOUBLE;
import static io.powerlift.runtime.value.Nulls.NULL_INTEGER;
import static io.powerlift.runtime.value.Nulls.isNull;

import io.powerlift.runtime.flow.Flow;
import io.powerlift.runtime.flow.JoinOptions;
import io.powerlift.runtime.flow.Lookup;
import io.powerlift.runtime.flow.LookupOptions;
import io.powerlift.runtime.flow.Mapping;
import io.powerlift.runtime.flow.Stage;
import io.powerlift.runtime.flow.StageContext;
import io.powerlift.runtime.function.DatePart;
import io.powerlift.runtime.row.Column;
import io.powerlift.runtime.row.FieldReader;
import io.powerlift.runtime.row.FieldWriter;
import io.powerlift.runtime.row.GroupRow;
import io.powerlift.runtime.row.Joined;
import io.powerlift.runtime.row.KeyedRow;
import io.powerlift.runtime.row.Layout;
import io.powerlift.runtime.row.Row;
import io.powerlift.runtime.row.Sink;
import io.powerlift.runtime.value.DateTime;
import io.powerlift.runtime.value.RowError;
import io.powerlift.runtime.value.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The mapping m_payroll of the folder HR. */
public final class MPayroll implements Mapping {
    @Override
    public void define(Flow flow) {
        var sqDept = flow.source("SQ_DEPT", SqDeptRow.LAYOUT);
        var sqDeptStage = flow.parallel(sqDept, SqDeptStage::new);
        var sqEmp = flow.source("SQ_EMP", SqEmpRow.LAYOUT);
        var sqEmpStage = flow.parallel(sqEmp, SqEmpStage::new);
        var jnrEmpDept = flow.join(
                "JNR_EMP_DEPT",
                sqDeptStage.to("JNR_EMP_DEPT.master", JnrEmpDeptMasterRow.LAYOUT),
                sqEmpStage.to("JNR_EMP_DEPT.detail", JnrEmpDeptDetailRow.LAYOUT),
                new JoinOptions(JoinOptions.Type.NORMAL, /* sorted= */ false, /* caseSensitive= */ true));
        var lkpBonusRate = flow.lookup(
                "LKP_BONUS_RATE",
                LkpBonusRateRow.LAYOUT,
                new LookupOptions(
                        /* terms= */ List.of(LookupOptions.Comparison.EQUAL),
                        LookupOptions.Policy.FIRST,
                        /* caseSensitive= */ true,
                        /* nullsLow= */ false));
        var jnrEmpDeptStage = flow.parallel(jnrEmpDept, JnrEmpDeptStage::new, lkpBonusRate);
        flow.target("T_SENIOR_PAY", jnrEmpDeptStage.to("T_SENIOR_PAY", TSeniorPayRow.LAYOUT));
        flow.target("T_STAFF_PAY", jnrEmpDeptStage.to("T_STAFF_PAY", TStaffPayRow.LAYOUT));
        var aggDept =
                flow.aggregate("AGG_DEPT", jnrEmpDeptStage.to("AGG_DEPT", AggDeptInputRow.LAYOUT), AggDeptGroup.LAYOUT);
        var aggDeptStage = flow.parallel(aggDept, AggDeptStage::new);
        flow.target("T_DEPT_TOTALS", aggDeptStage.to("T_DEPT_TOTALS", TDeptTotalsRow.LAYOUT));
    }

    /** What happens to each row that comes out of SQ_DEPT. */
    static final class SqDeptStage extends Stage<SqDeptRow> {
        private final Sink<JnrEmpDeptMasterRow> toJnrEmpDeptMaster =
                context.sink("JNR_EMP_DEPT.master", JnrEmpDeptMasterRow.LAYOUT);
        private final JnrEmpDeptMasterRow jnrEmpDeptMasterRow = new JnrEmpDeptMasterRow();

        SqDeptStage(StageContext context) {
            super(context);
        }

        @Override
        public void accept(SqDeptRow row) {
            sendToJnrEmpDeptMaster(row);
        }

        /** Joiner JNR_EMP_DEPT */
        private void sendToJnrEmpDeptMaster(SqDeptRow row) {
            jnrEmpDeptMasterRow.deptDeptno = row.deptno;
            jnrEmpDeptMasterRow.dname = row.dname;
            jnrEmpDeptMasterRow.loc = row.loc;
            toJnrEmpDeptMaster.accept(jnrEmpDeptMasterRow);
        }
    }

    /** What happens to each row that comes out of SQ_EMP. */
    static final class SqEmpStage extends Stage<SqEmpRow> {
        private final Sink<JnrEmpDeptDetailRow> toJnrEmpDeptDetail =
                context.sink("JNR_EMP_DEPT.detail", JnrEmpDeptDetailRow.LAYOUT);
        private final JnrEmpDeptDetailRow jnrEmpDeptDetailRow = new JnrEmpDeptDetailRow();

        SqEmpStage(StageContext context) {
            super(context);
        }

        @Override
        public void accept(SqEmpRow row) {
            sendToJnrEmpDeptDetail(row);
        }

        /** Joiner JNR_EMP_DEPT */
        private void sendToJnrEmpDeptDetail(SqEmpRow row) {
            jnrEmpDeptDetailRow.empno = row.empno;
            jnrEmpDeptDetailRow.ename = row.ename;
            jnrEmpDeptDetailRow.job = row.job;
            jnrEmpDeptDetailRow.hiredate = row.hiredate;
            jnrEmpDeptDetailRow.sal = row.sal;
            jnrEmpDeptDetailRow.comm = row.comm;
            jnrEmpDeptDetailRow.deptno = row.deptno;
            toJnrEmpDeptDetail.accept(jnrEmpDeptDetailRow);
        }

        /** Announces a coming row's keys, which only makes large caches faster. */
        @Override
        public void expect(SqEmpRow row) {
            jnrEmpDeptDetailRow.job = row.job;
            jnrEmpDeptDetailRow.deptno = row.deptno;
            toJnrEmpDeptDetail.expect(jnrEmpDeptDetailRow);
        }
    }

    /** What happens to each row that comes out of JNR_EMP_DEPT. */
    static final class JnrEmpDeptStage extends Stage<Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow>> {
        private final Lookup<LkpBonusRateRow> lkpBonusRate = context.lookup("LKP_BONUS_RATE", LkpBonusRateRow.LAYOUT);
        private final LkpBonusRateRow lkpBonusRateRow = new LkpBonusRateRow();
        private double vAnnual;
        private double vBonus;
        private @Nullable Text fullName;
        private long hireYear;
        private double totalPay;
        private final Sink<TSeniorPayRow> toTSeniorPay = context.sink("T_SENIOR_PAY", TSeniorPayRow.LAYOUT);
        private final TSeniorPayRow tSeniorPayRow = new TSeniorPayRow();
        private final Sink<TStaffPayRow> toTStaffPay = context.sink("T_STAFF_PAY", TStaffPayRow.LAYOUT);
        private final TStaffPayRow tStaffPayRow = new TStaffPayRow();
        private final Sink<AggDeptInputRow> toAggDept = context.sink("AGG_DEPT", AggDeptInputRow.LAYOUT);
        private final AggDeptInputRow aggDeptInputRow = new AggDeptInputRow();

        JnrEmpDeptStage(StageContext context) {
            super(context);
        }

        @Override
        public void accept(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            lkpBonusRate(row);
            if (expPay(row)) {
                rtrPayBand(row);
                sendToAggDept(row);
            }
        }

        /** Lookup LKP_BONUS_RATE: RATE_JOB = IN_JOB */
        private void lkpBonusRate(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            FieldWriter key = lkpBonusRate.key();
            key.string(row.detail.job);
            lkpBonusRate.find(lkpBonusRateRow);
        }

        /** Expression EXP_PAY */
        private boolean expPay(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            // v_ANNUAL = SAL * 12
            vAnnual = row.detail.sal * 12;
            // v_BONUS = IIF(ISNULL(BONUS_PCT), 0, ROUND(v_ANNUAL * BONUS_PCT / 100, 2))
            try {
                vBonus = isNull(lkpBonusRateRow.bonusPct) ? 0.0 : round(vAnnual * lkpBonusRateRow.bonusPct / 100, 2);
            } catch (RowError e) {
                return reject("EXP_PAY", "v_BONUS", e, row);
            }
            // FULL_NAME = INITCAP(LTRIM(RTRIM(ENAME)))
            fullName = initcap(ltrim(rtrim(row.detail.ename)));
            // HIRE_YEAR = GET_DATE_PART(HIREDATE, 'YYYY')
            hireYear = getDatePart(row.detail.hiredate, DatePart.YEAR);
            // TOTAL_PAY = v_ANNUAL + v_BONUS + IIF(ISNULL(COMM), 0, COMM)
            totalPay = vAnnual + vBonus + (isNull(row.detail.comm) ? 0.0 : row.detail.comm);
            return true;
        }

        /** Router RTR_PAY_BAND */
        private void rtrPayBand(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            boolean matched = false;
            // SENIOR: TOTAL_PAY >= 80000
            if (totalPay >= 80000) {
                sendToTSeniorPay(row);
                matched = true;
            }
            if (!matched) {
                sendToTStaffPay(row);
            }
        }

        /** Target T_SENIOR_PAY */
        private void sendToTSeniorPay(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            tSeniorPayRow.empno = row.detail.empno;
            tSeniorPayRow.fullName = fullName;
            tSeniorPayRow.dname = row.master.dname;
            tSeniorPayRow.hireYear = hireYear;
            tSeniorPayRow.bonus = vBonus;
            tSeniorPayRow.totalPay = totalPay;
            toTSeniorPay.accept(tSeniorPayRow);
        }

        /** Target T_STAFF_PAY */
        private void sendToTStaffPay(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            tStaffPayRow.empno = row.detail.empno;
            tStaffPayRow.fullName = fullName;
            tStaffPayRow.dname = row.master.dname;
            tStaffPayRow.hireYear = hireYear;
            tStaffPayRow.bonus = vBonus;
            tStaffPayRow.totalPay = totalPay;
            toTStaffPay.accept(tStaffPayRow);
        }

        /** Aggregator AGG_DEPT */
        private void sendToAggDept(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            aggDeptInputRow.dname = row.master.dname;
            aggDeptInputRow.loc = row.master.loc;
            aggDeptInputRow.totalPay = totalPay;
            toAggDept.accept(aggDeptInputRow);
        }

        /** Announces a coming row's keys, which only makes large caches faster. */
        @Override
        public void expect(Joined<JnrEmpDeptMasterRow, JnrEmpDeptDetailRow> row) {
            if (lkpBonusRate.wantsHints()) {
                FieldWriter key = lkpBonusRate.key();
                key.string(row.detail.job);
                lkpBonusRate.expect();
            }
        }
    }

    /** What happens to each row that comes out of AGG_DEPT. */
    static final class AggDeptStage extends Stage<AggDeptGroup> {
        private long headcount;
        private double payroll;
        private double topPay;
        private final Sink<TDeptTotalsRow> toTDeptTotals = context.sink("T_DEPT_TOTALS", TDeptTotalsRow.LAYOUT);
        private final TDeptTotalsRow tDeptTotalsRow = new TDeptTotalsRow();

        AggDeptStage(StageContext context) {
            super(context);
        }

        @Override
        public void accept(AggDeptGroup row) {
            if (aggDept(row)) {
                sendToTDeptTotals(row);
            }
        }

        /** Aggregator AGG_DEPT */
        private boolean aggDept(AggDeptGroup row) {
            // HEADCOUNT = COUNT(*)
            headcount = row.count;
            // PAYROLL = SUM(TOTAL_PAY)
            try {
                payroll = inRange(row.sumTotalPay);
            } catch (RowError e) {
                return reject("AGG_DEPT", "PAYROLL", e, row);
            }
            // TOP_PAY = MAX(TOTAL_PAY)
            topPay = row.maxTotalPay;
            return true;
        }

        /** Target T_DEPT_TOTALS */
        private void sendToTDeptTotals(AggDeptGroup row) {
            tDeptTotalsRow.dname = row.dname;
            tDeptTotalsRow.loc = row.latestLoc;
            tDeptTotalsRow.headcount = headcount;
            tDeptTotalsRow.payroll = payroll;
            tDeptTotalsRow.topPay = topPay;
            toTDeptTotals.accept(tDeptTotalsRow);
        }
    }

    /** A row that SQ_DEPT reads. */
    static final class SqDeptRow extends Row {
        static final Layout<SqDeptRow> LAYOUT = Layout.of(
                SqDeptRow::new, Column.integer("DEPTNO"), Column.string("DNAME", 14), Column.string("LOC", 13));

        long deptno;
        @Nullable Text dname;
        @Nullable Text loc;

        @Override
        public void read(FieldReader in) {
            deptno = in.integer();
            dname = in.string();
            loc = in.string();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(deptno);
            out.string(dname);
            out.string(loc);
        }
    }

    /** A master row of JNR_EMP_DEPT. */
    static final class JnrEmpDeptMasterRow extends KeyedRow {
        static final Layout<JnrEmpDeptMasterRow> LAYOUT = Layout.of(
                JnrEmpDeptMasterRow::new,
                Column.integer("DEPT_DEPTNO"),
                Column.string("DNAME", 14),
                Column.string("LOC", 13));

        long deptDeptno;
        @Nullable Text dname;
        @Nullable Text loc;

        @Override
        public void writeKey(FieldWriter key) {
            key.integer(deptDeptno);
        }

        @Override
        public void read(FieldReader in) {
            deptDeptno = in.integer();
            dname = in.string();
            loc = in.string();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(deptDeptno);
            out.string(dname);
            out.string(loc);
        }
    }

    /** A row that SQ_EMP reads. */
    static final class SqEmpRow extends Row {
        static final Layout<SqEmpRow> LAYOUT = Layout.of(
                SqEmpRow::new,
                Column.integer("EMPNO"),
                Column.string("ENAME", 20),
                Column.string("JOB", 12),
                Column.date("HIREDATE"),
                Column.number("SAL", 9, 2),
                Column.number("COMM", 9, 2),
                Column.integer("DEPTNO"));

        long empno;
        @Nullable Text ename;
        @Nullable Text job;
        @Nullable DateTime hiredate;
        double sal;
        double comm;
        long deptno;

        @Override
        public void read(FieldReader in) {
            empno = in.integer();
            ename = in.string();
            job = in.string();
            hiredate = in.date();
            sal = in.number();
            comm = in.number();
            deptno = in.integer();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(empno);
            out.string(ename);
            out.string(job);
            out.date(hiredate);
            out.number(sal);
            out.number(comm);
            out.integer(deptno);
        }
    }

    /** A detail row of JNR_EMP_DEPT. */
    static final class JnrEmpDeptDetailRow extends KeyedRow {
        static final Layout<JnrEmpDeptDetailRow> LAYOUT = Layout.of(
                JnrEmpDeptDetailRow::new,
                Column.integer("EMPNO"),
                Column.string("ENAME", 20),
                Column.string("JOB", 12),
                Column.date("HIREDATE"),
                Column.number("SAL", 9, 2),
                Column.number("COMM", 9, 2),
                Column.integer("DEPTNO"));

        long empno;
        @Nullable Text ename;
        @Nullable Text job;
        @Nullable DateTime hiredate;
        double sal;
        double comm;
        long deptno;

        @Override
        public void writeKey(FieldWriter key) {
            key.integer(deptno);
        }

        @Override
        public void read(FieldReader in) {
            empno = in.integer();
            ename = in.string();
            job = in.string();
            hiredate = in.date();
            sal = in.number();
            comm = in.number();
            deptno = in.integer();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(empno);
            out.string(ename);
            out.string(job);
            out.date(hiredate);
            out.number(sal);
            out.number(comm);
            out.integer(deptno);
        }
    }

    /** A row in the cache of LKP_BONUS_RATE. */
    static final class LkpBonusRateRow extends KeyedRow {
        static final Layout<LkpBonusRateRow> LAYOUT =
                Layout.of(LkpBonusRateRow::new, Column.string("RATE_JOB", 12), Column.number("BONUS_PCT", 4, 1));

        @Nullable Text rateJob;
        double bonusPct;

        @Override
        public void writeKey(FieldWriter key) {
            key.string(rateJob);
        }

        @Override
        public void read(FieldReader in) {
            rateJob = in.string();
            bonusPct = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.string(rateJob);
            out.number(bonusPct);
        }
    }

    /** A row of the target T_SENIOR_PAY. */
    static final class TSeniorPayRow extends Row {
        static final Layout<TSeniorPayRow> LAYOUT = Layout.of(
                TSeniorPayRow::new,
                Column.integer("EMPNO"),
                Column.string("FULL_NAME", 20),
                Column.string("DNAME", 14),
                Column.integer("HIRE_YEAR"),
                Column.number("BONUS", 11, 2),
                Column.number("TOTAL_PAY", 11, 2));

        long empno;
        @Nullable Text fullName;
        @Nullable Text dname;
        long hireYear;
        double bonus;
        double totalPay;

        @Override
        public void read(FieldReader in) {
            empno = in.integer();
            fullName = in.string();
            dname = in.string();
            hireYear = in.integer();
            bonus = in.number();
            totalPay = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(empno);
            out.string(fullName);
            out.string(dname);
            out.integer(hireYear);
            out.number(bonus);
            out.number(totalPay);
        }
    }

    /** A row of the target T_STAFF_PAY. */
    static final class TStaffPayRow extends Row {
        static final Layout<TStaffPayRow> LAYOUT = Layout.of(
                TStaffPayRow::new,
                Column.integer("EMPNO"),
                Column.string("FULL_NAME", 20),
                Column.string("DNAME", 14),
                Column.integer("HIRE_YEAR"),
                Column.number("BONUS", 11, 2),
                Column.number("TOTAL_PAY", 11, 2));

        long empno;
        @Nullable Text fullName;
        @Nullable Text dname;
        long hireYear;
        double bonus;
        double totalPay;

        @Override
        public void read(FieldReader in) {
            empno = in.integer();
            fullName = in.string();
            dname = in.string();
            hireYear = in.integer();
            bonus = in.number();
            totalPay = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.integer(empno);
            out.string(fullName);
            out.string(dname);
            out.integer(hireYear);
            out.number(bonus);
            out.number(totalPay);
        }
    }

    /** What one row brings to AGG_DEPT. */
    static final class AggDeptInputRow extends KeyedRow {
        static final Layout<AggDeptInputRow> LAYOUT =
                Layout.of(AggDeptInputRow::new, Column.string("LOC", 13), Column.number("TOTAL_PAY", 2147483647, 0));

        @Nullable Text loc;
        double totalPay;
        @Nullable Text dname;

        @Override
        public void writeKey(FieldWriter key) {
            key.string(dname);
        }

        @Override
        public void read(FieldReader in) {
            loc = in.string();
            totalPay = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.string(loc);
            out.number(totalPay);
        }
    }

    /** One group of AGG_DEPT. */
    static final class AggDeptGroup extends GroupRow<AggDeptInputRow> {
        static final Layout<AggDeptGroup> LAYOUT = Layout.of(
                AggDeptGroup::new,
                Column.string("DNAME", 14),
                Column.string("latest_LOC", 13),
                Column.integer("count"),
                Column.number("sum_TOTAL_PAY", 2147483647, 0),
                Column.number("max_TOTAL_PAY", 2147483647, 0));

        @Nullable Text dname;
        @Nullable Text latestLoc;
        long count = NULL_INTEGER;
        double sumTotalPay = NULL_DOUBLE;
        double maxTotalPay = NULL_DOUBLE;

        @Override
        public void add(AggDeptInputRow row) {
            latestLoc = latest(latestLoc, row.loc);
            count = count(count);
            sumTotalPay = sum(sumTotalPay, row.totalPay);
            maxTotalPay = max(maxTotalPay, row.totalPay);
        }

        @Override
        public boolean isPlain() {
            return true;
        }

        @Override
        public void readKey(FieldReader key) {
            dname = key.string();
        }

        @Override
        public void read(FieldReader in) {
            dname = in.string();
            latestLoc = in.string();
            count = in.integer();
            sumTotalPay = in.number();
            maxTotalPay = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.string(dname);
            out.string(latestLoc);
            out.integer(count);
            out.number(sumTotalPay);
            out.number(maxTotalPay);
        }
    }

    /** A row of the target T_DEPT_TOTALS. */
    static final class TDeptTotalsRow extends Row {
        static final Layout<TDeptTotalsRow> LAYOUT = Layout.of(
                TDeptTotalsRow::new,
                Column.string("DNAME", 14),
                Column.string("LOC", 13),
                Column.integer("HEADCOUNT"),
                Column.number("PAYROLL", 13, 2),
                Column.number("TOP_PAY", 11, 2));

        @Nullable Text dname;
        @Nullable Text loc;
        long headcount;
        double payroll;
        double topPay;

        @Override
        public void read(FieldReader in) {
            dname = in.string();
            loc = in.string();
            headcount = in.integer();
            payroll = in.number();
            topPay = in.number();
        }

        @Override
        public void write(FieldWriter out) {
            out.string(dname);
            out.string(loc);
            out.integer(headcount);
            out.number(payroll);
            out.number(topPay);
        }
    }
}
