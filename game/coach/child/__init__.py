"""The side of the coach that runs inside the child process. It logs, and judges nothing."""
