"""The pages' content security policy, for a header or for the page itself."""

PAGE_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'self'"
)
POLICY = f"{PAGE_POLICY}; frame-ancestors 'none'"
"""Only a header can forbid framing."""
