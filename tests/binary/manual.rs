use crate::pipe::run;

const COMMANDS: [&str; 13] = [
    "",
    "host",
    "join",
    "daily",
    "assist",
    "plain",
    "script",
    "odds",
    "bot",
    "arena",
    "replay",
    "completions",
    "man",
];

#[test]
fn every_help_shows_an_example() {
    for command in COMMANDS {
        let help = run(&format!("{command} --help"), "").output;
        assert!(
            help.split_once("Example:")
                .is_some_and(|(_, example)| example.contains(&format!("battleship {command}"))),
            "{help}"
        );
    }
}

#[test]
fn the_manual_page_and_the_completions_cover_every_command() {
    for output in [
        run("man", "").output.to_lowercase(),
        run("completions bash", "").output,
        run("completions fish", "").output,
    ] {
        assert!(
            COMMANDS.iter().chain(&["placer", "scenario"]).all(|word| output.contains(word)),
            "{output}"
        );
    }
}
