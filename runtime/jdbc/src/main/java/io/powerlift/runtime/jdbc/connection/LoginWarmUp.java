package io.powerlift.runtime.jdbc.connection;

import java.io.IOException;
import java.net.Socket;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Readies what a driver needs of the JDK to log in, which takes a fresh JVM a tenth of a second. It connects to nothing. */
public final class LoginWarmUp implements Runnable {
    /** Enough to have the hash compiled before a login by SCRAM, which takes 4,096. */
    private static final int ITERATIONS = 500;

    public static void inBackground() {
        Thread thread = new Thread(new LoginWarmUp(), "powerlift-warm-up");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        try (Socket socket = new Socket()) {
            byte[] salt = new byte[16];
            new SecureRandom().nextBytes(salt);
            PBEKeySpec password = new PBEKeySpec("none".toCharArray(), salt, ITERATIONS, 256);
            Mac.getInstance("HmacSHA256")
                    .init(SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256").generateSecret(password));
            socket.setTcpNoDelay(true);

        } catch (GeneralSecurityException | IOException e) {
            // A driver that needs what is missing will say so.
        }
    }
}
