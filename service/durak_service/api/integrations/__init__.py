"""What an app's key opens."""
