from gamekit.cli import main

raise SystemExit(main())
