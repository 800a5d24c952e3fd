# Run `cargo build --release`, then `vhs assets/demo.tape` from the top folder.
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 12
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 1150
Set Height 670
Set Padding 8
Set Framerate 20
Set Theme { "background": "#0c121c" }
Set TypingSpeed 140ms

# The recording opens in the middle of a duel, so that its first frame can stand as a picture.
Hide
Type@1ms "export BATTLESHIP_HOME=$(mktemp -d) COLORTERM=truecolor LC_ALL=C.UTF-8"
Enter
Type@1ms "target/release/battleship --rules classic --opponent expert --seed 3"
Enter
Sleep 1s
Type "a"
Enter
Type@60ms "e5 c3 j3 j2 j4 j1 d8 f7 b5 g5 h5 "
Sleep 3s
Show

Sleep 1.5s
Type "j"
Sleep 300ms
Enter
Sleep 2.6s
Type "o"
Sleep 1.5s
Type "kkkkkklllll"
Enter
Sleep 2.2s
Type "j"
Enter
Sleep 2.4s

Hide
Type "q"
Sleep 500ms
Type@1ms "clear; target/release/battleship --scenario skirmish --opponent normal --seed 5"
Enter
Sleep 700ms
Type "a"
Enter
Type@60ms "wwwwww"
Type@60ms "wwwwww"
Type@60ms "wwwwww"
Type@60ms "wwwwww"
Type@60ms "wwww"
Type "e"
Sleep 3s
Type@1ms ":move bulwark f move bulwark f move comet f move comet f move sabre f move sabre f"
Enter
Sleep 2s
Show

Sleep 1.2s
Type "e"
Sleep 5s
Type@1ms ":spy albatross H12"
Enter
Sleep 1.4s
Type "f"
Sleep 3s
