package escaque.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Headless Chromium with no network, driven through chromedriver. */
final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String STARTED = "started successfully on port ";
  private static final List<String> ARGUMENTS =
      List.of(
          "--headless",
          "--no-sandbox",
          "--disable-gpu",
          "--disable-dev-shm-usage",
          "--host-resolver-rules=MAP * ~NOTFOUND",
          "--window-size=1280,900");

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  private Browser(Process driver) {
    this.driver = driver;
  }

  /** Skips the test if chromedriver is not installed. */
  static Browser start() throws Exception {
    Browser browser;
    try {
      browser =
          new Browser(
              new ProcessBuilder("chromedriver", "--port=0").redirectErrorStream(true).start());
    } catch (IOException e) {
      return abort("chromedriver is not installed");
    }
    try {
      browser.connect();
      return browser;
    } catch (Exception e) {
      browser.stop();
      throw e;
    }
  }

  void open(Path page) throws Exception {
    post("/url", Map.of("url", page.toUri().toString()));
  }

  void click(String selector) throws Exception {
    JsonNode found = post("/element", Map.of("using", "css selector", "value", selector));
    run("document.querySelector(arguments[0]).scrollIntoView({block: 'center'})", selector);
    post("/element/" + found.elements().next().asText() + "/click", Map.of());
  }

  /** The text of every element that matches. */
  List<String> texts(String selector) throws Exception {
    List<String> texts = new ArrayList<>();
    run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent.trim())",
            selector)
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  JsonNode run(String script, Object... arguments) throws Exception {
    return post("/execute/sync", Map.of("script", script, "args", List.of(arguments)));
  }

  void resize(int width) throws Exception {
    Map<String, Object> metrics =
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false);
    post(
        "/goog/cdp/execute",
        Map.of("cmd", "Emulation.setDeviceMetricsOverride", "params", metrics));
  }

  /** All that the console has shown since the last call. */
  List<String> console() throws Exception {
    return post("/se/log", Map.of("type", "browser")).findValuesAsText("message");
  }

  @Override
  public void close() throws IOException {
    try {
      http.sendAsync(request("").DELETE().build(), HttpResponse.BodyHandlers.discarding()).join();
    } finally {
      stop();
    }
  }

  private void stop() {
    driver.descendants().forEach(ProcessHandle::destroy);
    driver.destroy();
  }

  private void connect() throws Exception {
    BufferedReader output = driver.inputReader(UTF_8);
    String line = output.lines().filter(text -> text.contains(STARTED)).findFirst().orElseThrow();
    address = "http://127.0.0.1:" + line.replaceAll("\\D", "") + "/session";
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions",
            Map.of("args", ARGUMENTS),
            "goog:loggingPrefs",
            Map.of("browser", "ALL"));
    JsonNode session = post("", Map.of("capabilities", Map.of("alwaysMatch", wanted)));
    address += "/" + session.get("sessionId").asText();
  }

  private HttpRequest.Builder request(String path) {
    return HttpRequest.newBuilder(URI.create(address + path)).timeout(Duration.ofMinutes(2));
  }

  private JsonNode post(String path, Map<String, ?> body) throws Exception {
    HttpRequest request =
        request(path)
            .POST(HttpRequest.BodyPublishers.ofString(JSON.writeValueAsString(body)))
            .build();
    HttpResponse<String> response = http.send(request, HttpResponse.BodyHandlers.ofString());
    if (response.statusCode() != 200) {
      throw new IOException(path + ": " + response.body());
    }
    return JSON.readTree(response.body()).get("value");
  }
}
