from scorepad.cli.main import main

main()
