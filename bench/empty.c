/* The cost of starting a process, against which the command's is measured. */
int main(void) {
    return 0;
}
