"""Where the standalone build starts."""

import sys

from veilkeeper_qt.launch import main

sys.exit(main())
