package io.powerlift.runtime.workflow;

import static io.powerlift.runtime.workflow.Bench.chain;
import static org.assertj.core.api.Assertions.assertThat;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.GreenMailUtil;
import com.icegreen.greenmail.util.ServerSetup;
import io.powerlift.runtime.workflow.job.Action;
import io.powerlift.runtime.workflow.job.Aftermath;
import io.powerlift.runtime.workflow.job.Node;
import io.powerlift.runtime.workflow.job.WorkflowDefinition;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class EmailTest extends OnBench {
    private final WorkflowDefinition mails = graph -> {
        graph.task(
                "mail",
                new Action.Email("ann@example.com; bob@example.com", "Größe $PMWorkflowName\r\nBcc: x", "100% done"),
                Node.Flag.FAIL_PARENT_IF_FAILS);
        chain(graph, "mail");
    };

    private void withServer(Consumer<GreenMail> test) {
        ServerSetup setup = new ServerSetup(0, "127.0.0.1", "smtp");
        setup.setServerStartupTimeout(30_000);
        GreenMail server = new GreenMail(setup);
        server.start();
        try {
            test.accept(server);
        } finally {
            server.stop();
        }
    }

    private static String address(GreenMail server) {
        return "127.0.0.1:" + server.getSmtp().getPort();
    }

    @Test
    void anEmailTaskReachesEveryRecipient() throws MessagingException {
        List<MimeMessage> received = new ArrayList<>();
        withServer(server -> {
            assertThat(bench.run(mails, "--mail-server", "smtp://" + address(server), "--mail-from", "etl@example.com")
                            .exitCode())
                    .isZero();
            received.addAll(List.of(server.getReceivedMessages()));
        });
        assertThat(received).hasSize(2);
        assertThat(received.get(0).getSubject()).isEqualTo("Größe wf Bcc: x");
        assertThat(received.get(0).getFrom()[0].toString()).isEqualTo("etl@example.com");
        assertThat(GreenMailUtil.getBody(received.get(0))).isEqualTo("100% done");
    }

    @Test
    void aFailureEmailCarriesTheSessionsFactsAndLog() {
        Action.Email email = new Action.Email("$PMFailureEmailUser", "%s", "%e %l%g");
        var workflow = one(setup -> {
            bench.fails().define(setup);
            setup.onFailure(new Aftermath(List.of(), List.of(), List.of(email)));
        });
        withServer(server -> {
            bench.run(workflow, "--mail-server", address(server), "--param", "$PMFailureEmailUser=ops@example.com");
            assertThat(GreenMailUtil.getWholeMessage(server.getReceivedMessages()[0]))
                    .contains(
                            "To: ops@example.com",
                            "Subject: Session name: s",
                            "Failed Total Rows Loaded = 0",
                            "filename=s.log");
        });
    }

    @Test
    void aPasswordThatWasLeftOutOfTheCodeMustBeGiven() {
        WorkflowDefinition workflow = graph -> {
            graph.task(
                    "mail",
                    new Action.Email("ann@example.com", "Login", "password=$ParamPassword_mail_1"),
                    Node.Flag.FAIL_PARENT_IF_FAILS);
            chain(graph, "mail");
        };

        assertThat(bench.run(workflow).err()).contains("$ParamPassword_mail_1 has no value");
        assertThat(root.resolve("Mail")).doesNotExist();

        bench.run(workflow, "--param", "$ParamPassword_mail_1=tiger");
        assertThat(root.resolve("Mail/2-mail.eml")).content().contains("password=tiger");
    }

    @Test
    void aLoginIsNotSentWithoutEncryption() {
        withServer(server -> {
            var result = bench.run(mails, "--mail-server", "smtp://me@" + address(server));
            assertThat(result.exitCode()).isEqualTo(3);
            assertThat(result.err()).contains("Cannot send email", "STARTTLS");
            assertThat(server.getReceivedMessages()).isEmpty();
        });
    }

    @Test
    void withNoServerEmailGoesToAFileButProductionIsRefused() {
        assertThat(bench.run(mails, "--production").err()).contains("--mail-server");
        assertThat(bench.run(mails).exitCode()).isZero();
        assertThat(root.resolve("Mail/1-mail.eml"))
                .content()
                .contains("To: ann@example.com, bob@example.com", "100% done");
    }
}
