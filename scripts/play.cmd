@rem Usage: scripts\play.cmd [GAME] [options]
@"%~dp0launch.cmd" play %*
