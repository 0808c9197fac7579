package escaque.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** SeaweedFS on loopback, with one made-up user. */
final class S3Server implements AutoCloseable {
  private static final String USERS =
      """
      {"identities": [{"name": "tester", "actions": ["Admin", "Read", "Write", "List"],
        "credentials": [{"accessKey": "tester", "secretKey": "made-up"}]}]}
      """;

  private static final String START =
      """
      mkdir weed
      unset MASTER # It would be taken for the flag of that name.
      exec weed server -dir=weed -ip=127.0.0.1 -ip.bind=127.0.0.1 -master.telemetry=false \
        -master.volumeSizeLimitMB=100 -volume.max=30 -volume.minFreeSpace=0 \
        -filer -filer.localSocket=weed/filer.sock \
        -s3 -s3.config=users.json -s3.localSocket=weed/s3.sock -s3.port.iceberg=0 \
        -filer.port=%d -filer.port.grpc=%d -s3.port=%d -s3.port.grpc=%d \
        -master.port=%d -master.port.grpc=%d -volume.port=%d -volume.port.grpc=%d
      """;

  private final List<Integer> ports = freePorts(8);
  private final Shell.Job server;

  /** Starts the server, and gives the shell its address and keys. */
  S3Server(Shell shell) throws IOException {
    Files.writeString(shell.folder().resolve("users.json"), USERS);
    shell.set("AWS_ACCESS_KEY_ID", "tester").set("AWS_SECRET_ACCESS_KEY", "made-up");
    shell.set("AWS_EC2_METADATA_DISABLED", "true");
    shell.set("S3_ENDPOINT", "http://127.0.0.1:" + ports.get(2));
    server = shell.start(START.formatted(ports.toArray()));
  }

  /** Stores a file as {@code bucket/key}, through the filer, which asks for no signature. */
  void put(Path file, String object) throws Exception {
    server.await("the S3 server", () -> server.err().contains("Start Seaweed S3 API Server"));
    URI address = URI.create("http://127.0.0.1:" + ports.get(0) + "/buckets/" + object);
    HttpRequest put = HttpRequest.newBuilder(address).PUT(BodyPublishers.ofFile(file)).build();
    HttpClient client = HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    assertThat(client.send(put, BodyHandlers.discarding()).statusCode()).isEqualTo(201);
  }

  @Override
  public void close() {
    server.close();
  }

  private static List<Integer> freePorts(int count) throws IOException {
    List<ServerSocket> sockets = new ArrayList<>();
    while (sockets.size() < count) {
      sockets.add(new ServerSocket(0, 1, InetAddress.getLoopbackAddress()));
    }
    for (ServerSocket socket : sockets) {
      socket.close();
    }
    return sockets.stream().map(ServerSocket::getLocalPort).toList();
  }
}
