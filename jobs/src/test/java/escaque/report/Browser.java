package escaque.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import escaque.rules.Square;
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
public final class Browser implements AutoCloseable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String STARTED = "started successfully on port ";
  private static final List<String> ARGUMENTS =
      List.of(
          "--headless",
          "--disable-gpu",
          "--disable-dev-shm-usage",
          "--disable-quic",
          "--no-first-run",
          "--disable-background-networking",
          "--disable-component-update",
          "--disable-sync",
          "--host-resolver-rules=MAP * ~NOTFOUND",
          "--window-size=1280,900");

  // WebDriver's codes for keys.
  public static final String TAB = "\uE004";
  public static final String ENTER = "\uE007";
  public static final String ESCAPE = "\uE00C";
  public static final String PAGE_DOWN = "\uE00F";
  public static final String END = "\uE010";
  public static final String HOME = "\uE011";
  public static final String LEFT = "\uE012";
  public static final String UP = "\uE013";
  public static final String RIGHT = "\uE014";
  public static final String DOWN = "\uE015";

  private final HttpClient http =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private final Process driver;
  private String address;

  private Browser(Process driver) {
    this.driver = driver;
  }

  /** Skips the test if chromedriver is not installed. */
  public static Browser start() throws Exception {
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

  public void open(Path page) throws Exception {
    post("/url", Map.of("url", "about:blank"));
    post("/url", Map.of("url", page.toUri().toString()));
    awaitReady();
  }

  /** Waits until the page has written its address, which it does a few times a second at most. */
  public void reload(String partOfAddress) throws Exception {
    await("location.hash.includes(arguments[0])", partOfAddress);
    post("/refresh", Map.of());
    awaitReady();
  }

  public void back() throws Exception {
    post("/back", Map.of());
    awaitFrame();
  }

  /** Waits until a JavaScript expression holds. */
  public void await(String condition, Object... arguments) throws Exception {
    run(
        "return new Promise(done => { const look = () => ("
            + condition
            + ") ? done() : setTimeout(look, 10); look(); })",
        arguments);
  }

  public void click(String selector) throws Exception {
    click("css selector", selector);
  }

  /** Clicks the first link or button within an element that has just this text. */
  public void click(String id, String tag, String text) throws Exception {
    click("xpath", "//*[@id='%s']//%s[.=\"%s\"]".formatted(id, tag, text));
  }

  private void click(String strategy, String query) throws Exception {
    JsonNode found = post("/element", Map.of("using", strategy, "value", query));
    run("arguments[0].scrollIntoView({block: 'center'})", found);
    post("/element/" + found.elements().next().asText() + "/click", Map.of());
    awaitFrame();
  }

  /** Presses each key in turn, wherever the focus is. */
  public void press(String keys) throws Exception {
    List<Object> actions = new ArrayList<>();
    for (String key : keys.split("", -1)) {
      if (!key.isEmpty()) {
        actions.add(Map.of("type", "keyDown", "value", key));
        actions.add(Map.of("type", "keyUp", "value", key));
      }
    }
    post(
        "/actions",
        Map.of("actions", List.of(Map.of("type", "key", "id", "keys", "actions", actions))));
    awaitFrame();
  }

  /** Replaces the text of a box. */
  public void type(String selector, String text) throws Exception {
    click(selector);
    run("document.activeElement.select()");
    press(text);
  }

  /** Drags between two squares of a board that has White below; a click if they are the same. */
  public void drag(String root, String from, String to) throws Exception {
    JsonNode box =
        run(
            "const board = document.querySelector(arguments[0]); board.scrollIntoView({block: 'center'}); return board.getBoundingClientRect()",
            root + " .board");
    List<Object> actions =
        List.of(
            pointAt(box, from),
            Map.of("type", "pointerDown", "button", 0),
            pointAt(box, to),
            Map.of("type", "pointerUp", "button", 0));
    post(
        "/actions",
        Map.of("actions", List.of(Map.of("type", "pointer", "id", "mouse", "actions", actions))));
  }

  /** The pieces of the board within an element, from a1 to h8. */
  public String squares(String root) throws Exception {
    return run("return document.querySelector(arguments[0]).dataset.squares", root + " .board")
        .asText();
  }

  /** The text of every element that matches and is not hidden. */
  public List<String> shown(String selector) throws Exception {
    List<String> texts = new ArrayList<>();
    run(
            "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility()).map(e => e.textContent.trim())",
            selector)
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  /** Lays the page out for {@code print} or for {@code screen}. */
  public void useMedia(String media) throws Exception {
    devTools("Emulation.setEmulatedMedia", Map.of("media", media));
  }

  /** The text of every element that matches. */
  public List<String> texts(String selector) throws Exception {
    List<String> texts = new ArrayList<>();
    run(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent.trim())",
            selector)
        .forEach(text -> texts.add(text.asText()));
    return texts;
  }

  public JsonNode run(String script, Object... arguments) throws Exception {
    return post("/execute/sync", Map.of("script", script, "args", List.of(arguments)));
  }

  public void resize(int width) throws Exception {
    Map<String, Object> metrics =
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false);
    devTools("Emulation.setDeviceMetricsOverride", metrics);
  }

  /** All that the console has shown since the last call. */
  public List<String> console() throws Exception {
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

  private static Map<String, Object> pointAt(JsonNode box, String name) {
    int square = Square.parse(name);
    double size = box.get("width").asDouble() / 8;
    long x = Math.round(box.get("left").asDouble() + size * (Square.file(square) + 0.5));
    long y = Math.round(box.get("top").asDouble() + size * (7.5 - Square.rank(square)));
    return Map.of("type", "pointerMove", "x", x, "y", y);
  }

  private void devTools(String command, Map<String, ?> parameters) throws Exception {
    post("/goog/cdp/execute", Map.of("cmd", command, "params", parameters));
    awaitFrame();
  }

  private void awaitReady() throws Exception {
    await("document.body.classList.contains('ready')");
  }

  private void awaitFrame() throws Exception {
    run("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
  }

  private void stop() {
    driver.descendants().forEach(ProcessHandle::destroy);
    driver.destroy();
  }

  private void connect() throws Exception {
    BufferedReader output = driver.inputReader(UTF_8);
    String line = output.lines().filter(text -> text.contains(STARTED)).findFirst().orElseThrow();
    address = "http://127.0.0.1:" + line.replaceAll("\\D", "") + "/session";
    List<String> arguments = new ArrayList<>(ARGUMENTS);
    if (System.getProperty("user.name").equals("root")) {
      // Chromium does not start as root with its sandbox.
      arguments.add("--no-sandbox");
    }
    Map<String, Object> wanted =
        Map.of(
            "goog:chromeOptions",
            Map.of("args", arguments),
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
