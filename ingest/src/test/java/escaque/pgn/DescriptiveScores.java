package escaque.pgn;

import escaque.rules.Castling;
import escaque.rules.Color;
import escaque.rules.Move;
import escaque.rules.Moves;
import escaque.rules.Notation;
import escaque.rules.Position;
import escaque.rules.Role;
import escaque.rules.San;
import escaque.rules.Square;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Writes games in descriptive notation as a book would, with the least qualifiers that tell the
 * moves apart. It shares no code with the product's writer.
 */
final class DescriptiveScores {
  private static final String[] ENGLISH_FILES = {"QR", "QN", "QB", "Q", "K", "KB", "KN", "KR"};
  private static final String[] SPANISH_FILES = {"TD", "CD", "AD", "D", "R", "AR", "CR", "TR"};

  /** What a book relies on besides the squares. */
  enum Habit {
    /** It marks no checks. */
    NO_CHECKS,
    /** It marks checks, and lets the mark or its absence tell moves apart. */
    CHECKS_TELL,
    /** It marks no checks, and names a piece by the wing on which it began, however far it goes. */
    HOME_WINGS,
    /** It marks no checks, and never says which of two pieces or squares it means. */
    NO_QUALIFIERS
  }

  private final boolean isSpanish;
  private final Habit habit;
  private final int[] homeFiles = new int[64];

  DescriptiveScores(Notation notation, Habit habit) {
    this.isSpanish = notation == Notation.SPANISH;
    this.habit = habit;
  }

  String write(int[] moves) {
    StringBuilder score = new StringBuilder();
    Position position = Position.initial();
    Arrays.setAll(homeFiles, Square::file);
    for (int ply = 0; ply < moves.length; ply++) {
      score.append(ply % 2 == 0 ? (ply / 2 + 1) + ". " : "");
      score
          .append(shortest(position, Move.unmarked(moves[ply])))
          .append(ply % 12 == 11 ? '\n' : ' ');
      int from = Move.from(moves[ply]);
      int to = Move.to(moves[ply]);
      if (Move.isCastling(moves[ply])) {
        homeFiles[Castling.rookTarget(from, to)] = homeFiles[to];
      } else {
        homeFiles[to] = homeFiles[from];
      }
      position.play(Move.unmarked(moves[ply]));
    }
    return score.append('*').toString();
  }

  private String shortest(Position position, int move) {
    if (Move.isCastling(move)) {
      return San.of(move) + mark(position, move);
    }
    List<String> spellings = spellings(position, move);
    for (int other : Moves.legal(position)) {
      boolean isAlike =
          other != move
              && !Move.isCastling(other)
              && Move.role(other) == Move.role(move)
              && Move.captured(other) == Move.captured(move)
              && (Move.isCapture(move)
                  || Square.rank(Move.to(other)) == Square.rank(Move.to(move)));
      if (isAlike && habit != Habit.NO_QUALIFIERS) {
        spellings.removeAll(spellings(position, other));
      }
    }
    return Collections.min(spellings, Comparator.comparingInt(String::length));
  }

  private List<String> spellings(Position position, int move) {
    List<String> actions = new ArrayList<>();
    if (Move.isCapture(move)) {
      int victim = Move.isEnPassant(move) ? Move.enPassantVictim(move) : Move.to(move);
      names(position, victim).forEach(name -> actions.add('x' + name));
      if (Move.isEnPassant(move)) {
        actions.add(isSpanish ? "xP a.p." : "xP e.p.");
      }
    } else {
      squares(position, Move.to(move))
          .forEach(square -> actions.add(isSpanish ? square : '-' + square));
    }
    String end =
        (Move.promotion(move) == Role.NONE ? "" : "=" + letter(Move.promotion(move)))
            + mark(position, move);
    List<String> spellings = new ArrayList<>();
    for (String mover : names(position, Move.from(move))) {
      actions.forEach(action -> spellings.add(mover + action + end));
    }
    return spellings;
  }

  /** A man's letter alone, with its file or wing, and with its square. */
  private List<String> names(Position position, int square) {
    int role = position.roleAt(square);
    char letter = letter(role);
    List<String> qualifiers = new ArrayList<>();
    if (role == Role.PAWN) {
      qualifiers.addAll(files(square));
    } else if (role < Role.QUEEN) {
      int file = habit == Habit.HOME_WINGS ? homeFiles[square] : Square.file(square);
      qualifiers.add(String.valueOf(letter(file < 4 ? Role.QUEEN : Role.KING)));
    }
    List<String> names = new ArrayList<>(List.of(String.valueOf(letter)));
    qualifiers.forEach(qualifier -> names.add(isSpanish ? letter + qualifier : qualifier + letter));
    squares(position, square).forEach(name -> names.add(letter + "(" + name + ')'));
    return names;
  }

  private List<String> squares(Position position, int square) {
    int rank = position.turn() == Color.WHITE ? Square.rank(square) + 1 : 8 - Square.rank(square);
    return files(square).stream().map(file -> isSpanish ? rank + file : file + rank).toList();
  }

  private List<String> files(int square) {
    String file = (isSpanish ? SPANISH_FILES : ENGLISH_FILES)[Square.file(square)];
    return List.of(isSpanish ? file.substring(0, 1) : file.substring(file.length() - 1), file);
  }

  private String mark(Position position, int move) {
    return habit == Habit.CHECKS_TELL && Move.isCheck(position.copy().play(move))
        ? (isSpanish ? "+" : "ch")
        : "";
  }

  private char letter(int role) {
    return (isSpanish ? " PCATDR" : " PNBRQK").charAt(role);
  }
}
