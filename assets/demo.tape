# Run `cargo build --release`, then `vhs assets/demo.tape` from the top folder.
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 12
Set LineHeight 1.0
Set LetterSpacing 0
Set Width 900
Set Height 550
Set Padding 8
Set Framerate 20
Set Theme { "background": "#0c121c" }
Set TypingSpeed 110ms

Hide
Type@1ms "export BATTLESHIP_HOME=$(mktemp -d) COLORTERM=truecolor; target/release/battleship --seed 3"
Enter
Sleep 1s
Show

Sleep 1.5s
Type "1"
Sleep 1s
Enter
Sleep 500ms
Type "jl"
Enter
Type "jjr"
Sleep 400ms
Enter
Type "a"
Sleep 800ms
Enter
Sleep 600ms
Type "jll"
Enter
Sleep 1.8s
Type "o"
Sleep 1s
Type "jl"
Enter
Sleep 1.8s
Type "j"
Enter
Sleep 2s
Type "j"
Enter
Sleep 2.2s

Hide
Type "q"
Sleep 500ms
Type@1ms "clear; target/release/battleship --rules fleet --opponent normal --seed 3"
Enter
Sleep 700ms
Type "a"
Enter
Sleep 300ms
Show

Sleep 1s
Type "s"
Type@50ms "llllllll"
Enter
Sleep 900ms
Type "f"
Sleep 1.2s
Type "e"
Sleep 2.5s
