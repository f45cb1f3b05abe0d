"""What build.py runs. The wheel carries a copy, from which `flowlink site` builds."""
