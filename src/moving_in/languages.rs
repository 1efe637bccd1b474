//! How solutions in each language may be built and started.
//!
//! A word in angle brackets is found out from the folder, by `commands.rs`. A setup with one that
//! the folder has no value for is not tried.

#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    pub endings: &'static [&'static str],
    /// An expression for code that does something when it is started.
    pub main: &'static str,
    /// The likeliest first.
    pub setups: &'static [Setup],
    /// The name and the text of the file that `<launcher>` stands for.
    pub launcher: Option<(&'static str, &'static str)>,
    /// The end of the name of the file that `<manifest>` stands for.
    pub manifest: &'static str,
    /// Words with which a build takes in a file, or the path to one.
    pub embeds: &'static [&'static str],
    /// The variable that names the folders to import from.
    pub search_path: Option<&'static str>,
}

#[derive(Debug)]
pub struct Setup {
    pub build: &'static str,
    /// Starts the file as a program.
    pub run: &'static str,
    /// Calls its functions instead.
    pub call: &'static str,
    /// Words of which some file of the language must hold one, and words that none may hold.
    pub needs: &'static [&'static str],
    pub unless: &'static [&'static str],
}

const fn run(run: &'static str) -> Setup {
    build("", run)
}

const fn build(build: &'static str, run: &'static str) -> Setup {
    Setup { build, run, call: "", needs: &[], unless: &[] }
}

const SCRIPT: Language = Language {
    name: "",
    endings: &[],
    main: r"(?m)^(print|puts|pp?\b|console\.|echo|if __|if \(?(require|import)\.|(await )?[\w.]+\(.*\);?$)",
    setups: &[],
    launcher: None,
    manifest: "",
    embeds: &[],
    search_path: None,
};

macro_rules! script {
    ($name:literal, $($ending:literal)|+, $run:literal) => {
        Language { name: $name, endings: &[$($ending),+], setups: &[run($run)], ..SCRIPT }
    };
}

/// A JavaScript runtime, whose launcher starts as any other file does.
macro_rules! runtime {
    ($command:literal) => {
        Setup {
            call: concat!($command, " <launcher> <form> {input} <file>"),
            ..run(concat!($command, " <file>"))
        }
    };
}

const FOR_PYTHON: Option<(&str, &str)> = Some(("launch.py", include_str!("launchers/launch.py")));
const FOR_JS: Option<(&str, &str)> = Some(("launch.mjs", include_str!("launchers/launch.mjs")));
const FOR_JVM: Option<(&str, &str)> = Some(("Launch.java", include_str!("launchers/Launch.java")));

const DENO: Setup = Setup { needs: &["Deno.", "deno.land", "jsr:"], ..runtime!("deno run -A -q") };
const BUN: Setup = Setup { needs: &["Bun."], ..runtime!("bun run") };
const KOTLIN_CALL: &str = "java -cp {out}.jar<resources> <launcher> <form> {input} <class>";
const KOTLIN_DAY: &str = "kotlinc <file> <helpers> -nowarn -include-runtime -d {out}.jar";

pub static LANGUAGES: &[Language] = &[
    Language {
        name: "python",
        endings: &["py"],
        setups: &[
            // The real aocd would take the user's token, and submit the answer to a made-up input.
            Setup { unless: &["aocd"], ..run("<python> <file>") },
            Setup {
                needs: &["aocd", "from ."],
                ..run("<python> <launcher> script {input} <file>")
            },
            Setup { call: "<python> <launcher> <form> {input} <file>", ..run("") },
        ],
        launcher: FOR_PYTHON,
        search_path: Some("PYTHONPATH"),
        ..SCRIPT
    },
    Language {
        launcher: FOR_PYTHON,
        search_path: Some("PYTHONPATH"),
        ..script!("notebook", "ipynb", "<python> <launcher> notebook {input} <file>")
    },
    Language {
        name: "javascript",
        endings: &["mjs", "js", "cjs"],
        setups: &[DENO, BUN, runtime!("node")],
        launcher: FOR_JS,
        ..SCRIPT
    },
    Language {
        name: "typescript",
        endings: &["ts", "mts"],
        setups: &[
            DENO,
            BUN,
            runtime!("<tsx>"),
            run("<ts-node> --transpile-only <file>"),
            runtime!("node --experimental-transform-types --no-warnings"),
            runtime!("deno run -A -q --unstable-sloppy-imports --unstable-bare-node-builtins"),
            runtime!("bun run"),
        ],
        launcher: FOR_JS,
        ..SCRIPT
    },
    Language {
        name: "rust",
        endings: &["rs"],
        main: r"\bfn main\(|(?m)^[\w:]*(solution|main)!",
        setups: &[
            build(
                "cargo build --release --quiet --manifest-path <manifest> --target-dir {build_folder}/cargo --bin <binary>",
                "{build_folder}/cargo/release/<binary>",
            ),
            build("rustc -O --edition=2021 --crate-name=day <file> -o {out}", "{out}"),
        ],
        manifest: "Cargo.toml",
        embeds: &["include_str!", "include_bytes!", "CARGO_MANIFEST_DIR"],
        ..SCRIPT
    },
    Language {
        name: "go",
        endings: &["go"],
        main: r"\bfunc main\(",
        setups: &[
            build("go build -C <package> -buildvcs=false -o {out} .", "{out}"),
            build("go build -o {out} <file> <beside>", "{out}"),
            build("go build -C <folder> -o {out} <name>", "{out}"),
        ],
        manifest: "go.mod",
        embeds: &["go:embed", "runtime.Caller"],
        ..SCRIPT
    },
    Language {
        name: "c",
        endings: &["c"],
        main: r"\bmain\s*\(",
        setups: &[
            build("cc -O2 <file> -o {out} -lm", "{out}"),
            build("cc -O2 <includes> <file> <helpers> -o {out} -lm", "{out}"),
        ],
        embeds: &["#embed", "__FILE__"],
        ..SCRIPT
    },
    Language {
        name: "cpp",
        endings: &["cpp", "cc", "cxx"],
        main: r"\bmain\s*\(",
        setups: &[
            build("c++ -O2 -std=c++20 <file> -o {out}", "{out}"),
            build("c++ -O2 -std=c++23 <includes> <file> -o {out}", "{out}"),
            build("c++ -O2 -std=c++23 <includes> <file> <helpers> -o {out}", "{out}"),
        ],
        embeds: &["#embed", "__FILE__"],
        ..SCRIPT
    },
    Language {
        name: "java",
        endings: &["java"],
        main: r"\bvoid\s+main\s*\(",
        setups: &[
            Setup {
                call: "java -cp {out}<resources> Launch <form> {input} <class>",
                ..build(
                    "javac -nowarn -d {out} -sourcepath <sources> <file> <also>",
                    "java -cp {out}<resources> <class>",
                )
            },
            build("javac -nowarn -d {out} <file> <helpers>", "java -cp {out}<resources> <class>"),
            run("java <file>"),
        ],
        launcher: FOR_JVM,
        ..SCRIPT
    },
    Language {
        name: "kotlin",
        endings: &["kt"],
        main: r"\bfun main\(",
        setups: &[
            Setup {
                call: KOTLIN_CALL,
                ..build(KOTLIN_DAY, "java -cp {out}.jar<resources> <class>Kt")
            },
            build(KOTLIN_DAY, "java -cp {out}.jar<resources> <class>"),
            Setup {
                call: "java -cp {build_folder}/all.jar<resources> <launcher> <form> {input} <class>",
                ..build(
                    "kotlinc <sources> -nowarn -include-runtime -d {build_folder}/all.jar",
                    "java -cp {build_folder}/all.jar<resources> <class>Kt",
                )
            },
        ],
        launcher: FOR_JVM,
        ..SCRIPT
    },
    Language {
        name: "csharp",
        endings: &["cs"],
        // Statements at the top of a file are a program too.
        main: r"\bMain\s*\(|(?m)^([A-Z]\w*\.\w+\(|var |await |foreach |if |switch )",
        setups: &[
            build(
                "dotnet build <manifest> -c Release -o {out} -v quiet --disable-build-servers",
                "dotnet {out}/<assembly>.dll",
            ),
            build(
                "dotnet build <file> -c Release -o {out} -v quiet --disable-build-servers -p:PublishAot=false",
                "dotnet {out}/{source_name}.dll",
            ),
        ],
        manifest: ".csproj",
        embeds: &["GetManifestResourceStream", "CallerFilePath", "BaseDirectory"],
        ..SCRIPT
    },
    Language {
        name: "ruby",
        endings: &["rb"],
        setups: &[Setup { call: "ruby <launcher> <form> {input} <file>", ..run("ruby <file>") }],
        launcher: Some(("launch.rb", include_str!("launchers/launch.rb"))),
        search_path: Some("RUBYLIB"),
        ..SCRIPT
    },
    script!("perl", "pl", "perl <file>"),
    script!("php", "php", "php <file>"),
    script!("lua", "lua", "lua <file>"),
    script!("julia", "jl", "julia <file>"),
    script!("haskell", "hs", "runghc <file>"),
    script!("elixir", "exs", "elixir <file>"),
    script!("ocaml", "ml", "ocaml <file>"),
    script!("r", "R" | "r", "Rscript <file>"),
    script!("swift", "swift", "swift <file>"),
    script!("dart", "dart", "dart run <file>"),
    script!("zig", "zig", "zig run <file>"),
    script!("shell", "sh", "bash <file>"),
];

impl Language {
    pub fn of(path: &str) -> Option<&'static Self> {
        let (_, ending) = path.rsplit_once('.')?;
        LANGUAGES.iter().find(|language| language.endings.contains(&ending))
    }

    /// Whether a file without a `main` cannot be started.
    pub fn is_compiled(&self) -> bool {
        !self.setups[0].build.is_empty()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
