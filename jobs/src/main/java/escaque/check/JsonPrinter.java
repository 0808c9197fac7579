package escaque.check;

import com.fasterxml.jackson.core.JsonGenerator;
import escaque.console.InertJson;
import escaque.input.Damage;
import escaque.input.Extent;
import escaque.problem.Problem;
import escaque.repair.Chain;
import escaque.repair.Suggestion;
import escaque.rules.Fen;
import escaque.text.Language;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;

/** Prints one JSON object for each game. All that is about no one game goes to standard error. */
final class JsonPrinter implements Printer {
  private final JsonGenerator json;
  private final Printer notes;
  private final Language language;

  JsonPrinter(OutputStream out, OutputStream err, CheckSettings settings) throws IOException {
    this.json = InertJson.generator(out);
    this.notes = new TextPrinter(err, settings);
    this.language = settings.language();
  }

  @Override
  public void verdict(String file, Extent before, Verdict verdict) throws IOException {
    long line = before.lines() + verdict.line();
    json.writeStartObject();
    json.writeStringField("file", file);
    json.writeNumberField("game", before.games() + verdict.number());
    json.writeNumberField("line", line);
    json.writeStringField("status", verdict.status().id());
    json.writeNumberField("plies", verdict.plies());
    json.writeStringField("fen", verdict.end() == null ? null : Fen.of(verdict.end()));
    json.writeStringField("white", verdict.white());
    json.writeStringField("black", verdict.black());
    json.writeArrayFieldStart("problems");
    for (Verdict.Detail detail : verdict.details()) {
      problem(line, detail);
    }
    json.writeEndArray();
    if (verdict.repair() != null) {
      json.writeFieldName("repair");
      suggestion(line, verdict.repair());
    }
    json.writeEndObject();
    json.writeRaw('\n');
  }

  @Override
  public void damage(String file, Damage damage) throws IOException {
    notes.damage(file, damage);
  }

  @Override
  public void totals(CheckTotals totals) throws IOException {
    notes.totals(totals);
  }

  @Override
  public void flush() throws IOException {
    json.flush();
    notes.flush();
  }

  private void problem(long gameLine, Verdict.Detail detail) throws IOException {
    Problem problem = detail.problem();
    json.writeStartObject();
    json.writeStringField("code", problem.code().id());
    json.writeNumberField("line", gameLine + problem.linesIn());
    json.writeNumberField("column", problem.column());
    if (problem.ply() == 0) {
      json.writeNullField("ply");
    } else {
      json.writeNumberField("ply", problem.ply());
    }
    json.writeStringField("message", problem.message(language));
    if (problem.help(language) != null) {
      json.writeStringField("help", problem.help(language));
    }
    json.writeArrayFieldStart("suggestions");
    for (Suggestion suggestion : detail.fits().single()) {
      suggestion(gameLine, suggestion);
    }
    json.writeEndArray();
    if (detail.fits().single().isEmpty() && detail.fits().wasSearched()) {
      json.writeArrayFieldStart("chains");
      for (Chain chain : detail.fits().chains()) {
        chain(gameLine, chain);
      }
      json.writeEndArray();
    }
    json.writeEndObject();
  }

  private void chain(long gameLine, Chain chain) throws IOException {
    json.writeStartObject();
    json.writeArrayFieldStart("changes");
    for (Suggestion change : chain.changes()) {
      suggestion(gameLine, change);
    }
    json.writeEndArray();
    if (!chain.isComplete()) {
      json.writeNumberField("fails_again_at", chain.failsAgainAt());
    }
    json.writeEndObject();
  }

  private void suggestion(long gameLine, Suggestion suggestion) throws IOException {
    json.writeStartObject();
    json.writeNumberField("ply", suggestion.ply());
    json.writeStringField("move", suggestion.move());
    json.writeNumberField("line", gameLine + suggestion.linesIn());
    if (suggestion.edit() != Suggestion.Edit.REPLACE) {
      json.writeStringField(
          "edit", suggestion.edit().name().toLowerCase(Locale.ROOT).replace('_', '-'));
    }
    json.writeEndObject();
  }
}
