"""What the window holds while a campaign is open: the top bar, the sidebar, the pages and the play column."""
