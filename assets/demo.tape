# Run `cargo build --release`, then `vhs assets/demo.tape` from the top folder.
Output assets/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 15
Set Width 880
Set Height 476
Set Padding 8
Set Framerate 12
Set Theme { "background": "#0c121c" }
Set TypingSpeed 110ms

Hide
Type@1ms "export BATTLESHIP_HOME=$(mktemp -d) COLORTERM=truecolor; target/release/battleship --seed 4"
Enter
Sleep 1s
Show

Sleep 1.5s
Type "1"
Sleep 1.2s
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
Type "jjll"
Enter
Sleep 1s
Type "k"
Enter
Sleep 1s
Type "jj"
Enter
Sleep 1s
Type "o"
Sleep 1.5s
Type "khh"
Enter
Sleep 1s
Type "k"
Enter
Sleep 1s
Type "jj"
Enter
Sleep 1s
Type "lll"
Enter
Sleep 1s
Type "kkkl"
Enter
Sleep 1s
Sleep 1.5s
Type "v"
Sleep 2.5s

Hide
Type "q"
Sleep 300ms
Type@1ms "clear; target/release/battleship --rules fleet --opponent normal --seed 2"
Enter
Sleep 700ms
Type "a"
Enter
Sleep 300ms
Show

Sleep 1s
Type "f"
Sleep 800ms
Type "s"
Type@50ms "jjjjjjjjjj"
Enter
Sleep 800ms
Type "f"
Sleep 800ms
Type "e"
Sleep 2.5s
