package escaque.input;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdOutputStream;
import escaque.pgn.Game;
import escaque.pgn.GameReader;
import escaque.pgn.ReadOptions;
import escaque.problem.Problem;
import escaque.testing.TestGames;
import escaque.text.Language;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.tukaani.xz.LZMA2Options;
import org.tukaani.xz.XZOutputStream;

/** Packs text, and reads files back as rows with absolute places. */
final class Archives {
  record Contents(List<String> rows, Extent extent) {}

  private Archives() {}

  static byte[] pack(String kind, byte[] text) throws IOException {
    if (kind.equals("pzstd")) {
      return pzstd(text, 40_000);
    }
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out =
        switch (kind) {
          case "zst" -> new ZstdOutputStream(packed);
          case "gz" -> new GZIPOutputStream(packed);
          case "bz2" -> new BZip2CompressorOutputStream(packed, 1);
          case "xz" -> new XZOutputStream(packed, new LZMA2Options(1));
          default -> zipOfOne(packed);
        }) {
      out.write(text);
    }
    return packed.toByteArray();
  }

  /** Independent frames of so much text each, as pzstd writes them. */
  static byte[] pzstd(byte[] text, int frameText) {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    for (int at = 0; at < text.length; at += frameText) {
      byte[] frame =
          Zstd.compress(Arrays.copyOfRange(text, at, Math.min(text.length, at + frameText)));
      ByteBuffer header = ByteBuffer.allocate(12).order(ByteOrder.LITTLE_ENDIAN);
      packed.writeBytes(header.putInt(0x184d2a50).putInt(4).putInt(frame.length).array());
      packed.writeBytes(frame);
    }
    return packed.toByteArray();
  }

  static Contents read(Path file, long splitBytes) {
    List<String> rows = new ArrayList<>();
    Extent extent =
        TestGames.forEach(
            file, ReadOptions.DEFAULT, splitBytes, (before, game) -> rows.add(row(before, game)));
    return new Contents(rows, extent);
  }

  static Contents read(Storage storage, Input input, long splitBytes) {
    GameReader reader = new GameReader(ReadOptions.DEFAULT);
    List<String> rows = new ArrayList<>();
    Extent extent = Extent.EMPTY;
    for (Split split : Splits.plan(storage, input, ReadOptions.DEFAULT, splitBytes)) {
      try (var games = new SplitReader(storage, split, ReadOptions.DEFAULT, reader, bytes -> {})) {
        while (games.next()) {
          rows.add(row(extent, reader.game()));
        }
        extent = extent.plus(games.extent());
      }
    }
    return new Contents(rows, extent);
  }

  static String row(Extent before, Game game) {
    StringBuilder row = new StringBuilder(game.status().id());
    row.append(" line ").append(before.lines() + game.line());
    row.append(" offset ").append(before.bytes() + game.offset());
    row.append(' ').append(game.san()).append(' ').append(game.originalText(0, game.length()));
    for (Problem problem : game.problems()) {
      row.append(List.of(problem.linesIn(), problem.column(), problem.message(Language.EN)));
    }
    return row.toString();
  }

  private static OutputStream zipOfOne(OutputStream packed) throws IOException {
    ZipOutputStream zip = new ZipOutputStream(packed);
    zip.putNextEntry(new ZipEntry("games.pgn"));
    return zip;
  }
}
