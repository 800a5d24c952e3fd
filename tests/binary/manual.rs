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
    let [page, bash, fish] =
        ["man", "completions bash", "completions fish"].map(|arguments| run(arguments, "").output);
    for command in &COMMANDS[1..] {
        assert!(page.contains(&format!(".SH \"BATTLESHIP {}\"", command.to_uppercase())), "{page}");
        assert!(bash.contains(&format!("battleship,{command})")), "{bash}");
        assert!(fish.contains(&format!("-a \"{command}\"")), "{fish}");
    }
    assert!([page, bash, fish].iter().all(|output| output.contains("placer")));
}
