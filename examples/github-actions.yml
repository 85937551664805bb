# Grades each push to a student's repository. Save it there as .github/workflows/grade.yml, and set
# the variable TTT_REPOSITORY of the repository or its organisation to your copy of ttt: OWNER/NAME.
name: Grade
on: push
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-22.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
        with: {path: submission, persist-credentials: false}
      - uses: actions/checkout@v4
        with: {path: ttt, repository: "${{ vars.TTT_REPOSITORY }}", persist-credentials: false}
      - name: Build the grader
        run: |
          sudo apt-get update && sudo apt-get install -y bubblewrap
          make -C ttt
      - name: Grade
        shell: bash
        run: |
          echo '```' >> "$GITHUB_STEP_SUMMARY"
          ttt/build/ttt grade --sheet two-players --source submission | tee -a "$GITHUB_STEP_SUMMARY"
