@rem Usage: scripts\test.cmd [pytest options]
@"%~dp0launch.cmd" check %*
