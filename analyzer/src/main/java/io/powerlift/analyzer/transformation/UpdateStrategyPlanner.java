package io.powerlift.analyzer.transformation;

import io.powerlift.analyzer.diagnostic.Code;
import io.powerlift.analyzer.expression.Values;
import io.powerlift.analyzer.graph.Node;
import io.powerlift.analyzer.plan.Action;
import io.powerlift.analyzer.planning.Expressions;
import io.powerlift.analyzer.planning.NodeContext;
import io.powerlift.analyzer.planning.NodePlanner;
import io.powerlift.analyzer.planning.Place;
import io.powerlift.analyzer.planning.StepBuilder;

/** An Update Strategy, which has a say only if the session is data driven. */
final class UpdateStrategyPlanner implements NodePlanner {
    @Override
    public void plan(NodeContext context) {
        Node node = context.node();
        StepBuilder step = context.receive();
        Expressions expressions = new Expressions(context, step);
        Action.Condition rowType = expressions.number("Update Strategy Expression");
        Place flagged = step.branch(node.name());
        String treatment = context.mapping().session().properties().text("Treat source rows as", "Data driven");
        if (treatment.equalsIgnoreCase("Data driven")) {
            step.finish(new Action.Flag(
                    expressions.safe(rowType), node.settings().flag("Forward Rejected Rows", true), flagged.branch()));
        } else {
            node.reporter()
                    .report(
                            Code.UPDATE_STRATEGY_IGNORED,
                            "The session treats source rows as " + treatment
                                    + ", so this has no effect. Set Treat source rows as to Data driven.");
            step.finish(new Action.Filter(new Action.Condition("", "", Values.integer(1)), flagged.branch()));
        }
        step.passOn(flagged);
    }
}
