package escaque;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** Which package may use which. Maven keeps the modules in order; this keeps the rest. */
class BoundariesTest {
  private static final String[] CLUSTER = {
    "org.apache.spark..", "org.apache.hadoop..", "org.apache.parquet..", "scala.."
  };

  private static final String[] INGEST = {
    "escaque.rules..",
    "escaque.text..",
    "escaque.problem..",
    "escaque.pgn..",
    "escaque.input..",
    "escaque.repair.."
  };

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("/escaque/testing/"))
          .importPackages("escaque");

  @Test
  void rulesUseTheJdkAlone() {
    classes()
        .that()
        .resideInAPackage("escaque.rules..")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("escaque.rules..", "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void ingestAndAnalysisKnowNothingOfSparkOrHadoop() {
    noClasses()
        .that(resideInAnyPackage(INGEST).or(resideInAnyPackage("escaque.analysis..")))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(CLUSTER)
        .check(PRODUCT);
  }

  @Test
  void checkRunsWithoutSpark() {
    noClasses()
        .that()
        .resideInAnyPackage("escaque.check..", "escaque.console..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(CLUSTER)
                .or(resideInAnyPackage("escaque.spark..", "escaque.store..")))
        .check(PRODUCT);
  }

  @Test
  void onlyTheCommandsKnowOfTheCommandLine() {
    noClasses()
        .that()
        .resideOutsideOfPackage("escaque.cli..")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("escaque.cli..", "picocli..")
        .check(PRODUCT);
  }

  @Test
  void theParquetCodecKnowsNoChess() {
    noClasses()
        .that()
        .resideInAPackage("escaque.store.codec..")
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("escaque..")
                .and(not(resideInAnyPackage("escaque.store.codec..", "escaque.text.."))))
        .check(PRODUCT);
  }

  @Test
  void importsReportsAndQueriesDoWithoutExport() {
    noClasses()
        .that()
        .resideInAnyPackage(
            "escaque.importer..", "escaque.report..", "escaque.sql..", "escaque.query..")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("escaque.export..")
        .check(PRODUCT);
  }

  @Test
  void packagesFormNoCycle() {
    slices().matching("escaque.store.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("escaque.(*)..").should().beFreeOfCycles().check(PRODUCT);
    slices().matching("escaque.pgn.(*)..").should().beFreeOfCycles().check(PRODUCT);
  }
}
